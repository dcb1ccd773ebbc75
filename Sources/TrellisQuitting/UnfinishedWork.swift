import TrellisCore

/// What a quitting app is still doing.
enum UnfinishedWork: Equatable {
  case mainThread
  case thread
  case delay
  case backgroundTask(name: String?)
  case exitHandler

  private var description: String {
    switch self {
    case .mainThread: "the main thread is still busy"
    case .thread: "a thread is still working"
    case .delay: "a task or a block is still waiting for its time"
    case .backgroundTask(let name): "the background task \(name.map { $0.debugDescription + " " } ?? "")has not ended"
    case .exitHandler: "settings are still being saved, or an exit handler is still running"
    }
  }

  /// Says that the limit has cut this work off.
  func report() {
    Diagnostic(
      summary: "The app was ended after its \(Shutdown.limit.components.seconds) seconds for quitting, "
        + "but \(description).",
      hint: "Unsaved changes may be lost. Save sooner, and stop endless work when the scene phase is background."
    ).writeToStandardError()
  }

  /// Says that the views were closed with this work in progress. It has stopped since, perhaps by being cancelled.
  func reportCancellation() {
    Diagnostic(
      summary: "The quitting app had to close its views, which cancels their tasks, while \(description).",
      hint: "Unsaved changes may be lost. Start a long save with `Task`, and not with the `task` modifier."
    ).writeToStandardError()
  }
}
