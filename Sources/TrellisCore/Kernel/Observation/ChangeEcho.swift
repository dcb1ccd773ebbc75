import Dispatch
import TrellisGraph

/// Runs a body again after a change from another thread, in case it ran between the announcement and the change.
///
/// It is safe on any thread, since a state is.
final class ChangeEcho: @unchecked Sendable {
  /// Nothing says when a change that was announced by hand is done. So the body runs after each of these waits.
  private static let delays: [DispatchTimeInterval] = [.milliseconds(10), .milliseconds(100), .seconds(1)]

  private let signal: StateLocation<Int>
  /// The index of the next delay, or `nil` if no timer is set.
  private let next: Locked<Int?> = Locked(nil)

  init(_ signal: StateLocation<Int>) {
    self.signal = signal
  }

  func send() {
    signal.modify(transaction: .current, notes: []) { $0 &+ 1 }
  }

  func sendLater() {
    if next.withValue({ exchange(&$0, with: 0) }) == nil { setTimer() }
  }

  private func setTimer() {
    let delay: DispatchTimeInterval? = next.withValue { next in
      let index: Int? = next.flatMap { $0 < Self.delays.count ? $0 : nil }
      next = index.map { $0 + 1 }
      return index.map { Self.delays[$0] }
    }
    guard let delay else { return }
    DispatchQueue.main.asyncAfter(deadline: .now() + delay) { [weak self] in
      self?.send()
      self?.setTimer()
    }
  }
}
