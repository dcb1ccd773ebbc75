// Asks the window with a given id to close, as a window manager does for its close button.

#include <X11/Xlib.h>
#include <stdlib.h>

int main(int count, char **arguments) {
  Display *display = XOpenDisplay(NULL);
  Window window = strtoul(arguments[1], NULL, 10);
  XEvent event = {.xclient = {.type = ClientMessage, .window = window, .format = 32}};
  event.xclient.message_type = XInternAtom(display, "WM_PROTOCOLS", False);
  event.xclient.data.l[0] = XInternAtom(display, "WM_DELETE_WINDOW", False);
  XSendEvent(display, window, False, NoEventMask, &event);
  return XCloseDisplay(display);
}
