import SwiftUI

/// The app that the tests of quitting run: `QuittingFixture LOG HABIT...`. It adds a line to LOG for each save.
@main
struct QuittingApp: App {
  @Environment(\.scenePhase) private var phase: ScenePhase

  var body: some Scene {
    WindowGroup("Quitting", id: "page") { Page() }
      .onChange(of: phase) { log("app \(phase)") }
  }
}

/// What the app does, besides logging its phases.
enum Habit: String {
  /// Saves by every route once it is in the background, and has debounced saves waiting when a key has been pressed.
  case saves
  /// Has endless work that is no reason to wait.
  case loops
  /// Saves in steps with a sleep between them, from launch.
  case batches
  /// Has a thread that never stops working.
  case toils
  /// Begins a background task and never ends it.
  case lingers
  /// Blocks the main thread once it is in the background.
  case hangs

  var isChosen: Bool { CommandLine.arguments.dropFirst(2).contains(rawValue) }
}

func log(_ line: String) {
  let file: FileHandle = FileHandle(
    fileDescriptor: open(CommandLine.arguments[1], O_WRONLY | O_CREAT | O_APPEND, 0o600), closeOnDealloc: true)
  file.write(Data((line + "\n").utf8))
}

private struct Page: View {
  @Environment(\.scenePhase) private var phase: ScenePhase
  @Environment(\.quit) private var quit: QuitAction
  @Environment(\.openWindow) private var openWindow: OpenWindowAction
  @SceneStorage("edits") private var edits: Int = 0
  @State private var isRelayed: Bool = false
  @State private var debouncer: Debouncer = Debouncer()

  var body: some View {
    VStack {
      Button("Edit") { edits += 1 }.keyboardShortcut("e")
      Button("Quit") { quit() }.keyboardShortcut("q")
      Button("Terminate") { NSApp.terminate(nil) }.keyboardShortcut("t")
      Button("New") { openWindow(id: "page") }.keyboardShortcut("n")
      if Habit.loops.isChosen { Loops() }
    }
    .onAppear { log("ready with \(edits) edits") }
    .task {
      guard Habit.batches.isChosen else { return }
      for number in 1...12 where (try? await Task.sleep(for: .milliseconds(150))) != nil {
        log("batch \(number) is done")
      }
    }
    .onChange(of: edits) {
      debouncer.schedule()
      log("edited")
    }
    .task(id: edits) {
      guard edits > 0, (try? await Task.sleep(for: .milliseconds(400))) != nil else { return }
      log("saved by a debounced task")
    }
    .onChange(of: phase) { react(to: phase) }
    .onChange(of: isRelayed) { Task.detached { log("saved after a write") } }
    .onReceive(NotificationCenter.default.publisher(for: UIApplication.willResignActiveNotification)) { _ in
      log("resigning")
    }
    .onReceive(NotificationCenter.default.publisher(for: NSApplication.willTerminateNotification)) { _ in
      log("terminating")
    }
    .onDisappear {
      log("gone")
      if Habit.saves.isChosen { Task { await Store().save("on disappearing") } }
    }
  }

  private func react(to phase: ScenePhase) {
    log("view \(phase)")
    guard phase == .background else { return }
    if Habit.saves.isChosen { saveByEveryRoute { isRelayed = true } }
    if Habit.toils.isChosen { Thread.detachNewThread { while true { usleep(100_000) } } }
    if Habit.lingers.isChosen { _ = UIApplication.shared.beginBackgroundTask(withName: "upload") { log("expired") } }
    while Habit.hangs.isChosen { sleep(60) }
  }
}
