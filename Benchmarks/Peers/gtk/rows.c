// The operations on rows, in a list view or in a list box, which builds every row.

#include "screens.h"

static GListStore *store;
// One of these two is set.
static GtkSingleSelection *selection;
static GtkListBox *box;

static GtkWidget *make_row(void) {
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  gtk_widget_set_size_request(row, -1, 28);
  gtk_widget_set_size_request(add(row, make_label(FALSE, "%s", "")), 80, -1);
  add(row, make_label(TRUE, "%s", ""));
  add(row, make_label(FALSE, "x"));
  return row;
}

static GBinding *fill_row(GtkWidget *widget, BenchRow *row) {
  char number[12];
  g_snprintf(number, sizeof number, "%d", row->id);
  GtkWidget *first = gtk_widget_get_first_child(widget);
  gtk_label_set_text(GTK_LABEL(first), number);
  return g_object_bind_property(row, "label", gtk_widget_get_next_sibling(first), "label", G_BINDING_SYNC_CREATE);
}

static void set_up_item(GtkListItemFactory *factory, GtkListItem *item) { gtk_list_item_set_child(item, make_row()); }

static void bind_item(GtkListItemFactory *factory, GtkListItem *item) {
  g_object_set_data(G_OBJECT(item), "binding", fill_row(gtk_list_item_get_child(item), gtk_list_item_get_item(item)));
}

static GtkWidget *make_filled_row(gpointer row, gpointer data) {
  GtkWidget *widget = make_row();
  fill_row(widget, row);
  return widget;
}

// Puts a thousand new rows in place of some.
static void splice(guint start, guint removed) {
  static const char *sizes[] = {"pretty", "large", "big", "small", "tall", "short", "long"};
  static const char *colours[] = {"red", "yellow", "blue", "green", "pink"};
  static const char *things[] = {
      "table", "chair", "house", "bbq", "desk", "car", "pony", "cookie", "sandwich", "burger", "pizza"};
  static int next = 1;
  gpointer rows[1000];
  for (int index = 0; index < 1000; index++, next++) {
    BenchRow *row = rows[index] = g_object_new(BENCH_TYPE_ROW, NULL);
    row->id = next;
    row->label = g_strdup_printf("%s %s %s", sizes[next % 7], colours[next % 5], things[next % 11]);
  }
  g_list_store_splice(store, start, removed, rows, 1000);
  for (int index = 0; index < 1000; index++) g_object_unref(rows[index]);
}

static void update_every_tenth(guint count) {
  for (guint index = 0; index < count; index += 10) {
    g_autoptr(BenchRow) row = g_list_model_get_item(G_LIST_MODEL(store), index);
    g_autofree char *old = row->label;
    row->label = g_strconcat(old, " !!!", NULL);
    g_object_notify(G_OBJECT(row), "label");
  }
}

static void select_row(int index) {
  if (box) gtk_list_box_select_row(box, gtk_list_box_get_row_at_index(box, index));
  if (selection) gtk_single_selection_set_selected(selection, index);
}

static void swap(guint first, guint second) {
  gpointer rows[] = {g_list_model_get_item(G_LIST_MODEL(store), first), g_list_model_get_item(G_LIST_MODEL(store), second)};
  g_list_store_splice(store, first, 1, &rows[1], 1);
  g_list_store_splice(store, second, 1, &rows[0], 1);
  g_object_unref(rows[0]);
  g_object_unref(rows[1]);
}

static gboolean operate(GtkEventController *controller, guint key) {
  guint count = g_list_model_get_n_items(G_LIST_MODEL(store));
  switch (key) {
    case 'c': splice(0, count); break;
    case 'u': update_every_tenth(count); break;
    case 's': select_row(5); break;
    case 'w': swap(1, 998); break;
    case 'r': g_list_store_remove(store, 3); break;
    case 'a': splice(count, 0); break;
    case 'x': g_list_store_remove_all(store); break;
  }
  return TRUE;
}

GtkWidget *make_rows(gboolean is_lazy) {
  GtkWidget *screen = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *bar = add(screen, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
  const char *titles[] = {"Create", "Update", "Select", "Swap", "Remove", "Append", "Clear"};
  for (guint index = 0; index < G_N_ELEMENTS(titles); index++) add(bar, gtk_button_new_with_label(titles[index]));
  store = g_list_store_new(BENCH_TYPE_ROW);
  if (is_lazy) {
    selection = gtk_single_selection_new(G_LIST_MODEL(store));
    gtk_single_selection_set_autoselect(selection, FALSE);
    GtkListItemFactory *factory = make_factory(G_CALLBACK(set_up_item), G_CALLBACK(bind_item));
    add(screen, make_scrolled(gtk_list_view_new(GTK_SELECTION_MODEL(selection), factory)));
  } else {
    box = GTK_LIST_BOX(gtk_list_box_new());
    gtk_list_box_bind_model(box, G_LIST_MODEL(store), make_filled_row, NULL, NULL);
    add(screen, make_scrolled(GTK_WIDGET(box)));
  }
  on_key(G_CALLBACK(operate), NULL);
  return screen;
}
