// The form, the mailbox, the cards and the sliding pages.

#include "screens.h"

GtkWidget *make_form(void) {
  GtkWidget *form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  gtk_widget_add_css_class(form, "form");
  for (int section = 0; section < 10; section++) {
    add(form, make_label(TRUE, "Section %d", section));
    GtkWidget *group = add(form, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    gtk_widget_add_css_class(group, "group");
    const char *names[] = {"Name", "Enabled", "Level", "Mode", "Count"};
    GtkWidget *controls[] = {
        gtk_entry_new(),
        gtk_switch_new(),
        gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 1, 0.01),
        gtk_drop_down_new_from_strings((const char *[]){"Automatic", "Light", "Dark", NULL}),
        gtk_spin_button_new_with_range(0, 10, 1),
    };
    gtk_widget_set_hexpand(controls[0], TRUE);
    gtk_switch_set_active(GTK_SWITCH(controls[1]), TRUE);
    gtk_range_set_value(GTK_RANGE(controls[2]), 0.5);
    gtk_widget_set_hexpand(controls[2], TRUE);
    for (int index = 0; index < 5; index++) {
      GtkWidget *row = add(group, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
      add(row, make_label(TRUE, "%s %d", names[index], section));
      add(row, controls[index]);
    }
  }
  return make_scrolled(form);
}

static void set_up_item(GtkListItemFactory *factory, GtkListItem *item) {
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  gtk_widget_set_size_request(row, -1, 36);
  add(row, gtk_image_new_from_icon_name("folder-symbolic"));
  GtkWidget *texts = add(row, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  add(texts, make_label(TRUE, "%s", ""));
  gtk_widget_add_css_class(add(texts, make_label(TRUE, "%s", "")), "detail");
  gtk_widget_set_valign(add(row, gtk_switch_new()), GTK_ALIGN_CENTER);
  gtk_list_item_set_child(item, row);
}

static void bind_item(GtkListItemFactory *factory, GtkListItem *item) {
  BenchRow *row = gtk_list_item_get_item(item);
  GtkWidget *lever = gtk_widget_get_last_child(gtk_list_item_get_child(item));
  GtkWidget *texts = gtk_widget_get_prev_sibling(lever);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(texts)), row->label);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(texts)), row->detail);
  GBinding *binding = g_object_bind_property(row, "on", lever, "active", G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_object_set_data(G_OBJECT(item), "binding", binding);
}

// 60 points a notch, as in the other two.
static gboolean scroll(GtkEventController *controller, double across, double down, GtkAdjustment *position) {
  gtk_adjustment_set_value(position, gtk_adjustment_get_value(position) + 60 * down);
  return TRUE;
}

static GtkWidget *make_sidebar(void) {
  GtkWidget *sidebar = gtk_list_box_new();
  gtk_widget_add_css_class(sidebar, "navigation-sidebar");
  gtk_widget_set_size_request(sidebar, 220, -1);
  gtk_widget_set_hexpand(sidebar, FALSE);
  for (int index = 0; index < 10; index++) {
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    add(row, gtk_image_new_from_icon_name("folder-symbolic"));
    add(row, make_label(FALSE, "Folder %d", index));
    gtk_list_box_append(GTK_LIST_BOX(sidebar), row);
  }
  return sidebar;
}

GtkWidget *make_mailbox(void) {
  GListStore *store = g_list_store_new(BENCH_TYPE_ROW);
  for (int index = 0; index < 10000; index++) {
    BenchRow *row = g_object_new(BENCH_TYPE_ROW, NULL);
    row->label = g_strdup_printf("Item number %d", index);
    row->detail = g_strdup_printf("Some detail about item %d", index);
    row->on = index % 3 == 0;
    g_list_store_append(store, row);
    g_object_unref(row);
  }
  GtkWidget *list = gtk_list_view_new(
      GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(store))),
      make_factory(G_CALLBACK(set_up_item), G_CALLBACK(bind_item)));
  GtkWidget *mailbox = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  add(mailbox, make_sidebar());
  GtkWidget *scrolled = add(mailbox, make_scrolled(list));
  GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  gtk_event_controller_set_propagation_phase(wheel, GTK_PHASE_CAPTURE);
  g_signal_connect(wheel, "scroll", G_CALLBACK(scroll), gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scrolled)));
  gtk_widget_add_controller(mailbox, wheel);
  return mailbox;
}

static GtkWidget *cards[500];

static gboolean move_cards(GtkWidget *board, GdkFrameClock *clock, gpointer data) {
  double progress = gdk_frame_clock_get_frame_time(clock) % 8000000 / 4e6;
  if (progress > 1) progress = 2 - progress;
  for (int index = 0; index < 500; index++) {
    int x = index * 97 % 1180 * (1 - progress) + index * 53 % 1180 * progress;
    int y = index * 61 % 740 * (1 - progress) + index * 89 % 740 * progress;
    gtk_fixed_move(GTK_FIXED(board), cards[index], x, y);
  }
  return G_SOURCE_CONTINUE;
}

GtkWidget *make_cards(gboolean has_shadow) {
  GtkWidget *board = gtk_fixed_new();
  for (int index = 0; index < 500; index++) {
    cards[index] = make_label(FALSE, "Card %d", index);
    gtk_label_set_xalign(GTK_LABEL(cards[index]), 0.5);
    gtk_widget_set_size_request(cards[index], 100, 60);
    gtk_widget_add_css_class(cards[index], "tile");
    if (has_shadow) gtk_widget_add_css_class(cards[index], "raised");
    gtk_fixed_put(GTK_FIXED(board), cards[index], 0, 0);
  }
  gtk_widget_add_tick_callback(board, move_cards, NULL, NULL);
  return board;
}

static gboolean turn_page(GtkEventController *controller, guint key, guint code, GdkModifierType held, GtkStack *stack) {
  if (key != 't') return FALSE;
  gtk_stack_set_visible_child_name(stack, g_str_equal(gtk_stack_get_visible_child_name(stack), "form") ? "mailbox" : "form");
  return TRUE;
}

// A stack holds all its pages, so the second is built beforehand.
GtkWidget *make_pages(void) {
  GtkWidget *pages = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  add(pages, gtk_button_new_with_label("Turn"));
  GtkStack *stack = GTK_STACK(add(pages, gtk_stack_new()));
  gtk_stack_set_transition_type(stack, GTK_STACK_TRANSITION_TYPE_SLIDE_RIGHT);
  gtk_stack_set_transition_duration(stack, 2000);
  gtk_stack_add_named(stack, make_mailbox(), "mailbox");
  gtk_stack_add_named(stack, make_form(), "form");
  on_key(G_CALLBACK(turn_page), stack);
  return pages;
}
