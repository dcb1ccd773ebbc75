// The driver's side of X: it sends input through XTest, and counts frames from the damage to the root window.

#include <X11/Xlib.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <X11/keysym.h>
#include <poll.h>

static Display *display;
static int first_damage_event;
static Time last_damage;

// A window may go while it is being asked about.
static int ignore_error(Display *display, XErrorEvent *error) { return 0; }

int connect_to(const char *name) {
  int first_error;
  if (!(display = XOpenDisplay(name))) return 0;
  XSetErrorHandler(ignore_error);
  XDamageQueryExtension(display, &first_damage_event, &first_error);
  XDamageCreate(display, DefaultRootWindow(display), XDamageReportRawRectangles);
  XSync(display, False);
  return 1;
}

void disconnect(void) { XCloseDisplay(display); }

// Waits for damage, and returns how many frames began. Damage within 3 ms of other damage is of the same frame.
int count_frames(int milliseconds) {
  if (!XPending(display)) poll(&(struct pollfd){ConnectionNumber(display), POLLIN}, 1, milliseconds);
  int count = 0;
  while (XPending(display)) {
    XEvent event;
    XNextEvent(display, &event);
    if (event.type != first_damage_event + XDamageNotify) continue;
    Time time = ((XDamageNotifyEvent *)&event)->timestamp;
    if (time - last_damage > 3) count++;
    last_damage = time;
  }
  return count;
}

// The app's window, or 0. Toolkits also make small ones for themselves.
static Window find_window(void) {
  Window root, parent, *children, found = 0;
  unsigned count;
  XQueryTree(display, DefaultRootWindow(display), &root, &parent, &children, &count);
  for (unsigned index = 0; index < count; index++) {
    XWindowAttributes window;
    if (XGetWindowAttributes(display, children[index], &window) && window.map_state == IsViewable && window.width > 300) {
      found = children[index];
    }
  }
  if (children) XFree(children);
  return found;
}

int has_window(void) { return find_window() != 0; }

// Does what a window manager would.
void adopt_window(void) {
  XMoveWindow(display, find_window(), 0, 0);
  XSetInputFocus(display, find_window(), RevertToPointerRoot, CurrentTime);
  XSync(display, False);
}

void resize_window(int width, int height) {
  XResizeWindow(display, find_window(), width, height);
  XSync(display, False);
}

void move_pointer(int x, int y) {
  XTestFakeMotionEvent(display, 0, x, y, 0);
  XSync(display, False);
}

void click(int button) {
  XTestFakeButtonEvent(display, button, True, 0);
  XTestFakeButtonEvent(display, button, False, 0);
  XFlush(display);
}

void press(int symbol, int with_control) {
  KeyCode key = XKeysymToKeycode(display, symbol);
  KeyCode control = XKeysymToKeycode(display, XK_Control_L);
  if (with_control) XTestFakeKeyEvent(display, control, True, 0);
  XTestFakeKeyEvent(display, key, True, 0);
  XTestFakeKeyEvent(display, key, False, 0);
  if (with_control) XTestFakeKeyEvent(display, control, False, 0);
  XFlush(display);
}
