import Foundation

/// Keeps the calls between publishers and subscribers on one thread from filling its stack.
///
/// Subscribing, requesting, delivering and cancelling all recurse: once for each retry, and once for each link of a chain
/// that was built in a loop. Beyond a certain depth such a call is put off, and the outermost one makes it before it
/// returns. Values keep their order, since they wait in their outlets.
///
/// The unmanaged reference is sound because the thread's key retains the object until the thread ends.
final class Trampoline {
  /// Far more than any pipeline that is written out by hand, and a small part of a thread's stack.
  private static let depthLimit: Int = 400
  /// How many calls may be put off in one go before that is reported as a likely loop.
  private static let suspiciousCount: Int = 100_000
  private static let key: pthread_key_t = {
    var key: pthread_key_t = 0
    pthread_key_create(&key) { $0.map { Unmanaged<Trampoline>.fromOpaque($0).release() } }
    return key
  }()

  private var depth: Int = 0
  private var waiting: Queue<() -> Void> = Queue()

  static var current: Trampoline {
    if let pointer = pthread_getspecific(key) { return Unmanaged<Trampoline>.fromOpaque(pointer).takeUnretainedValue() }
    let new: Trampoline = Trampoline()
    pthread_setspecific(key, Unmanaged.passRetained(new).toOpaque())
    return new
  }

  /// Returns false if the call must be put off. Otherwise, call `leave` after it.
  func enter() -> Bool {
    guard depth < Self.depthLimit else { return false }
    depth += 1
    return true
  }

  func putOff(_ call: @escaping () -> Void) {
    waiting.append(call)
  }

  func leave() {
    if depth == 1, !waiting.isEmpty { makeWaitingCalls() }
    depth -= 1
  }

  private func makeWaitingCalls() {
    var count: Int = 0
    while let call: () -> Void = waiting.popFirst() {
      call()
      count += 1
      guard count == Self.suspiciousCount else { continue }
      let message: String =
        "Trellis: A publisher has been calling itself for a very long time without returning.\n"
        + "  hint: Look for a subscriber that sends to its own publisher, or a retry that always fails at once.\n"
      try? FileHandle.standardError.write(contentsOf: Data(message.utf8))
    }
  }
}
