import Foundation

/// Calls an app's handler or delegate on the main queue, after the call that asked has returned.
///
/// Apple's signatures do not make these `Sendable`. Apps write them for the main thread, which is where they run.
package func answerLater(_ answer: @escaping () -> Void) {
  nonisolated(unsafe) let answer: () -> Void = answer
  DispatchQueue.main.async { answer() }
}
