import SwiftUI

actor Store {
  func save(_ route: String) {
    usleep(50_000)
    log("saved \(route)")
  }
}

/// Saves by one route after another, so that each is the only thing that keeps the app alive for a while.
@MainActor
func saveByEveryRoute(then finish: @escaping @MainActor () -> Void) {
  Task {
    log("saved in a task")
    await Task.detached { await Store().save("on an actor") }.value
    for _ in 0..<3 { try await Task.sleep(for: .milliseconds(40)) }
    try await Task.sleep(nanoseconds: 40_000_000)
    try await Task.sleep(for: .milliseconds(40), tolerance: .milliseconds(1), clock: .suspending)
    log("saved after sleeping")
    await save("on a global queue") { DispatchQueue.global(qos: .background).async(execute: $0) }
    await save("on a serial queue") { DispatchQueue(label: "saving").asyncAfter(deadline: .now() + 0.05, execute: $0) }
    await save("by the wall clock") { DispatchQueue.main.asyncAfter(wallDeadline: .now() + 0.05, execute: $0) }
    await save("in an operation") { OperationQueue().addOperation($0) }
    await save("on a thread") { Thread.detachNewThread($0) }
    await save("after a child process") { work in
      Thread.detachNewThread {
        try? Process.run(URL(filePath: "/bin/sleep"), arguments: ["0.1"]).waitUntilExit()
        work()
      }
    }
    await save("by a timer") { work in _ = Timer.scheduledTimer(withTimeInterval: 0.05, repeats: false) { _ in work() }
    }
    UserDefaults.standard.set("kept", forKey: "last")
    finish()
  }
}

@MainActor
private func save(_ route: String, by start: (@escaping @Sendable () -> Void) -> Void) async {
  await withCheckedContinuation { (next: CheckedContinuation<Void, Never>) in
    start {
      Thread.sleep(forTimeInterval: 0.03)
      log("saved \(route)")
      next.resume()
    }
  }
}

/// Saves a while after an edit, in the two ways that need no task.
@MainActor
final class Debouncer {
  private let edits: PassthroughSubject<Void, Never> = PassthroughSubject()
  private var subscription: AnyCancellable? = nil

  init() {
    subscription = edits.debounce(for: 0.6, scheduler: RunLoop.main).sink { log("saved by a debounced publisher") }
  }

  func schedule() {
    edits.send()
    DispatchQueue.main.asyncAfter(deadline: .now() + 0.5) { log("saved by a debounced block") }
  }
}
