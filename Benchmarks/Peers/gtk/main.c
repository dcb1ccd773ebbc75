// Shows the screen that SCENE names, and has what the screens share.

#include "screens.h"

static GtkWidget *window;

G_DEFINE_TYPE(BenchRow, bench_row, G_TYPE_OBJECT)

enum { PROPERTY_LABEL = 1, PROPERTY_ON };

static void bench_row_init(BenchRow *row) {}

static void finalize_row(GObject *object) {
  g_free(BENCH_ROW(object)->label);
  g_free(BENCH_ROW(object)->detail);
  G_OBJECT_CLASS(bench_row_parent_class)->finalize(object);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  if (id == PROPERTY_LABEL) g_value_set_string(value, BENCH_ROW(object)->label);
  if (id == PROPERTY_ON) g_value_set_boolean(value, BENCH_ROW(object)->on);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  BENCH_ROW(object)->on = g_value_get_boolean(value);
}

static void bench_row_class_init(BenchRowClass *row_class) {
  GObjectClass *class = G_OBJECT_CLASS(row_class);
  class->finalize = finalize_row;
  class->get_property = get_property;
  class->set_property = set_property;
  g_object_class_install_property(class, PROPERTY_LABEL, g_param_spec_string("label", NULL, NULL, NULL, G_PARAM_READABLE));
  g_object_class_install_property(class, PROPERTY_ON, g_param_spec_boolean("on", NULL, NULL, FALSE, G_PARAM_READWRITE));
}

GtkWidget *make_label(gboolean expands, const char *format, ...) {
  char text[100];
  va_list arguments;
  va_start(arguments, format);
  g_vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  GtkWidget *label = gtk_label_new(text);
  gtk_label_set_xalign(GTK_LABEL(label), 0);
  gtk_widget_set_hexpand(label, expands);
  return label;
}

GtkWidget *make_scrolled(GtkWidget *child) {
  GtkWidget *scrolled = gtk_scrolled_window_new();
  gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(scrolled), child);
  gtk_widget_set_hexpand(scrolled, TRUE);
  gtk_widget_set_vexpand(scrolled, TRUE);
  return scrolled;
}

static void unbind(GtkListItemFactory *factory, GtkListItem *item) {
  g_binding_unbind(g_object_get_data(G_OBJECT(item), "binding"));
}

GtkListItemFactory *make_factory(GCallback setup, GCallback bind) {
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect(factory, "setup", setup, NULL);
  g_signal_connect(factory, "bind", bind, NULL);
  g_signal_connect(factory, "unbind", G_CALLBACK(unbind), NULL);
  return factory;
}

GtkWidget *add(GtkWidget *box, GtkWidget *child) {
  gtk_box_append(GTK_BOX(box), child);
  return child;
}

void on_key(GCallback handler, gpointer data) {
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect(keys, "key-pressed", handler, data);
  gtk_widget_add_controller(window, keys);
}

static GtkWidget *make_screen(const char *scene) {
  if (g_str_equal(scene, "form")) return make_form();
  if (g_str_equal(scene, "list")) return make_mailbox();
  if (g_str_equal(scene, "rows")) return make_rows(TRUE);
  if (g_str_equal(scene, "eager")) return make_rows(FALSE);
  if (g_str_equal(scene, "cards")) return make_cards(TRUE);
  if (g_str_equal(scene, "flat")) return make_cards(FALSE);
  if (g_str_equal(scene, "pages")) return make_pages();
  return gtk_label_new("Hello, world");
}

int main(void) {
  const char *scene = g_getenv("SCENE") ?: "hello";
  gtk_init();
  g_object_set(gtk_settings_get_default(), "gtk-font-name", "Inter 10", NULL);
  // Otherwise a key or a selection is also charged for up to 60 frames of a fading cursor, focus ring or highlight.
  if (g_strv_contains((const char *[]){"form", "rows", "eager", NULL}, scene)) {
    g_object_set(gtk_settings_get_default(), "gtk-cursor-blink", FALSE, "gtk-enable-animations", FALSE, NULL);
  }
  GtkCssProvider *styles = gtk_css_provider_new();
  gtk_css_provider_load_from_data(
      styles,
      ".form { margin: 20px; }"
      ".group { background: white; border-radius: 8px; padding: 8px; }"
      ".detail { font-size: 10px; color: gray; }"
      ".tile { background: #cce6ff; border-radius: 10px; }"
      ".raised { box-shadow: 0 2px 8px rgba(0, 0, 0, 0.33); }",
      -1);
  gtk_style_context_add_provider_for_display(
      gdk_display_get_default(), GTK_STYLE_PROVIDER(styles), GTK_STYLE_PROVIDER_PRIORITY_USER);
  window = gtk_window_new();
  gtk_window_set_default_size(GTK_WINDOW(window), 1280, 800);
  gtk_window_set_child(GTK_WINDOW(window), make_screen(scene));
  gtk_window_present(GTK_WINDOW(window));
  while (TRUE) g_main_context_iteration(NULL, TRUE);
}
