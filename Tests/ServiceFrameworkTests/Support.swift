import SwiftUI
import Synchronization
import TrellisTesting

/// A value that a test and its views share.
@MainActor @Observable
final class Box<Value> {
  var value: Value

  init(_ value: Value) { self.value = value }

  var binding: Binding<Value> { Bindable(self).value }
}

/// Runs its closure again when what that reads has changed.
struct Live<Content: View>: View {
  @ViewBuilder let content: () -> Content

  var body: some View { content() }
}

/// Returns once the main queue has run what is on it now.
func drainMainQueue() async {
  await withCheckedContinuation { continuation in DispatchQueue.main.async { continuation.resume() } }
}

/// Holds the thread until an answer comes, as apps do with a semaphore. It gives `nil` if none does.
func waitForAnswer<Value: Sendable>(_ ask: (@escaping @Sendable (Value) -> Void) -> Void) -> Value? {
  let answer: Mutex<Value?> = Mutex(nil)
  let semaphore: DispatchSemaphore = DispatchSemaphore(value: 0)
  ask { value in
    answer.withLock { $0 = value }
    semaphore.signal()
  }
  _ = semaphore.wait(timeout: .now() + 20)
  return answer.withLock { $0 }
}

/// A folder that is removed with the object.
final class Folder {
  let url: URL = URL.temporaryDirectory.appending(path: UUID().uuidString)

  deinit { try? FileManager.default.removeItem(at: url) }

  func write(_ data: Data, to path: String) throws {
    let file: URL = url.appending(path: path)
    try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try data.write(to: file)
  }
}
