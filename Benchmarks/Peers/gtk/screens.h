// The screens of the window benchmark, in plain GTK 4.

#include <gtk/gtk.h>

// One row of a list's model. `label` and `on` are properties, so that widgets can be bound to them.
#define BENCH_TYPE_ROW bench_row_get_type()
G_DECLARE_FINAL_TYPE(BenchRow, bench_row, BENCH, ROW, GObject)

struct _BenchRow {
  GObject parent;
  int id;
  char *label;
  char *detail;
  gboolean on;
};

GtkWidget *make_form(void);
GtkWidget *make_mailbox(void);
GtkWidget *make_rows(gboolean is_lazy);
GtkWidget *make_cards(gboolean has_shadow);
GtkWidget *make_pages(void);

// A label at the leading edge, with its text made as by printf.
GtkWidget *make_label(gboolean expands, const char *format, ...) G_GNUC_PRINTF(2, 3);
GtkWidget *make_scrolled(GtkWidget *child);
// `bind` keeps its binding in the item's data under "binding", which is undone when the row is reused.
GtkListItemFactory *make_factory(GCallback setup, GCallback bind);
// Returns the child.
GtkWidget *add(GtkWidget *box, GtkWidget *child);
// Has the window give each key to `handler` first.
void on_key(GCallback handler, gpointer data);
