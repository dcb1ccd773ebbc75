// Claims to be a compositing window manager that knows GTK's frames, and does nothing. GTK can then draw title bars.
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <stdio.h>
#include <unistd.h>

int main(void) {
  Display *display = XOpenDisplay(NULL);
  if (!display) return 1;
  Window root = DefaultRootWindow(display);
  Window own = XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, 0, 0);
  Atom check = XInternAtom(display, "_NET_SUPPORTING_WM_CHECK", False);
  Atom supported = XInternAtom(display, "_NET_SUPPORTED", False);
  Atom frames = XInternAtom(display, "_GTK_FRAME_EXTENTS", False);
  XChangeProperty(display, root, check, XA_WINDOW, 32, PropModeReplace, (unsigned char *)&own, 1);
  XChangeProperty(display, own, check, XA_WINDOW, 32, PropModeReplace, (unsigned char *)&own, 1);
  XChangeProperty(display, root, supported, XA_ATOM, 32, PropModeReplace, (unsigned char *)&frames, 1);
  XSetSelectionOwner(display, XInternAtom(display, "_NET_WM_CM_S0", False), own, CurrentTime);
  XSync(display, False);
  puts("ready");
  fflush(stdout);
  pause();
}
