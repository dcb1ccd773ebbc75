import SwiftUI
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
