import TrellisCanvas
import TrellisFoundation

/// The functions and constants of epoll that are used. Swift's module for the C library leaves them out.
///
/// Checked against `pkg-config glib-2.0`: <sys/epoll.h>
enum Epoll {
  static let library: SharedLibrary = SharedLibrary("libc.so.6", package: "libc6", newestFunction: "epoll_create1")

  static let closeOnExec: Int32 = 0x80000  // EPOLL_CLOEXEC
  static let add: Int32 = 1  // EPOLL_CTL_ADD
  static let delete: Int32 = 2  // EPOLL_CTL_DEL
  static let eventsOffset: Int = 0  // offsetof(epoll_event, events)

  static let create: @convention(c) (Int32) -> Int32 = library.function("epoll_create1")
  static let control: @convention(c) (Int32, Int32, Int32, UnsafeMutableRawPointer?) -> Int32 =
    library.function("epoll_ctl")
}
