// A settings portal that says "dark". For each digit on its standard input, it announces that colour scheme.
// For an `a` it announces a red accent, high contrast, reduced motion and larger text.

#include <gio/gio.h>
#include <glib-unix.h>

static const char *path = "/org/freedesktop/portal/desktop";
static const char *interface = "org.freedesktop.portal.Settings";

static void answer(GDBusConnection *bus, const char *sender, const char *object, const char *name, const char *method,
                   GVariant *arguments, GDBusMethodInvocation *call, void *unused) {
  GVariant *all = g_variant_new_parsed("({'org.freedesktop.appearance': {'color-scheme': <uint32 1>}},)");
  g_dbus_method_invocation_return_value(call, all);
}

static void emit(GDBusConnection *bus, const char *change) {
  g_dbus_connection_emit_signal(bus, NULL, path, interface, "SettingChanged", g_variant_new_parsed(change), NULL);
}

static gboolean announce(int descriptor, GIOCondition condition, void *bus) {
  char digit;
  if (read(descriptor, &digit, 1) != 1) exit(0);
  if (digit == 'a') {
    emit(bus, "('org.freedesktop.appearance', 'accent-color', <(1.0, 0.0, 0.0)>)");
    emit(bus, "('org.freedesktop.appearance', 'contrast', <uint32 1>)");
    emit(bus, "('org.freedesktop.appearance', 'reduced-motion', <uint32 1>)");
    emit(bus, "('org.gnome.desktop.interface', 'text-scaling-factor', <1.25>)");
    return TRUE;
  }
  GVariant *change = g_variant_new_parsed("('org.freedesktop.appearance', 'color-scheme', <%u>)", digit - '0');
  return g_dbus_connection_emit_signal(bus, NULL, path, interface, "SettingChanged", change, NULL);
}

static void say_ready(GDBusConnection *bus, const char *name, void *unused) { g_print("ready\n"); }

int main(void) {
  GDBusConnection *bus = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
  GDBusNodeInfo *node = g_dbus_node_info_new_for_xml(
      "<node><interface name='org.freedesktop.portal.Settings'><method name='ReadAll'>"
      "<arg type='as'/><arg type='a{sa{sv}}' direction='out'/></method></interface></node>",
      NULL);
  GDBusInterfaceVTable methods = {.method_call = answer};
  g_dbus_connection_register_object(bus, path, node->interfaces[0], &methods, NULL, NULL, NULL);
  g_bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0, say_ready, NULL, NULL, NULL);
  g_unix_fd_add(0, G_IO_IN | G_IO_HUP, announce, bus);
  g_main_loop_run(g_main_loop_new(NULL, FALSE));
}
