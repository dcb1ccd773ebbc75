import CoreFoundation
import Foundation

/// Wakes the main run loop when one of some files is ready, or at a time, and does nothing else.
///
/// Dispatch's sources could do that too, but through a thread of their own, and waking that costs more than most frames.
/// A run loop can wait for a descriptor itself, but then reads from it. So it gets that of an epoll set, where a read
/// takes nothing.
@MainActor
final class RunLoopAlarm {
  /// In seconds. It stands for never.
  private static let age: Double = 1e9

  /// The events that are waited for, by descriptor. `poll` and epoll have the same numbers for them.
  private(set) var files: [Int32: UInt16] = [:]
  private let descriptor: Int32 = Epoll.create(Epoll.closeOnExec)
  private let timer: CFRunLoopTimer = CFRunLoopTimerCreateWithHandler(
    nil, CFAbsoluteTimeGetCurrent() + RunLoopAlarm.age, RunLoopAlarm.age, 0, 0
  ) { _ in }
  private var isTimerSet: Bool = false

  init() {
    precondition(descriptor >= 0, "The app has no file descriptor left for its main loop.")
    var source: CFRunLoopSourceContext1 = CFRunLoopSourceContext1()
    source.version = 1
    source.info = UnsafeMutableRawPointer(bitPattern: Int(descriptor))
    source.getPort = { Int32(Int(bitPattern: $0)) }
    source.perform = { _ in }
    // The version tells Core Foundation which of the two structures it has been given.
    withUnsafeMutablePointer(to: &source) { pointer in
      let context = UnsafeMutableRawPointer(pointer).assumingMemoryBound(to: CFRunLoopSourceContext.self)
      CFRunLoopAddSource(CFRunLoopGetMain(), CFRunLoopSourceCreate(nil, 0, context), kCFRunLoopDefaultMode)
    }
    CFRunLoopAddTimer(CFRunLoopGetMain(), timer, kCFRunLoopDefaultMode)
  }

  /// Replaces what is waited for.
  func set(files new: [Int32: UInt16], timeout: Double?) {
    for (file, events) in files where new[file] != events { _ = Epoll.control(descriptor, Epoll.delete, file, nil) }
    for (file, events) in new where files[file] != events {
      // An `epoll_event` has 12 or 16 bytes, by processor.
      var event: [UInt32] = [0, 0, 0, 0]
      event[Epoll.eventsOffset] = UInt32(events)
      _ = Epoll.control(descriptor, Epoll.add, file, &event)
    }
    files = new
    guard timeout != nil || isTimerSet else { return }
    CFRunLoopTimerSetNextFireDate(timer, CFAbsoluteTimeGetCurrent() + (timeout ?? Self.age))
    isTimerSet = timeout != nil
  }
}
