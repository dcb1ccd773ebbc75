import TrellisKit

/// Makes AppKit's calls, each for a shortcut.
struct MacCalls: View {
  @EnvironmentObject private var delegate: FixtureDelegate

  var body: some View {
    VStack {
      Button("Open", action: open).keyboardShortcut("o")
      Button("Ask", action: ask).keyboardShortcut("a")
      Button("Tools") { delegate.tools.makeKeyAndOrderFront(nil) }.keyboardShortcut("t")
      Button("Guard") {
        delegate.refusals = 1
        say("guarded")
      }
      .keyboardShortcut("g")
    }
  }

  private func open() {
    let panel: NSOpenPanel = NSOpenPanel()
    panel.allowedContentTypes = [.plainText]
    guard panel.runModal() == .OK, let url: URL = panel.url else { return say("cancelled") }
    say("imported " + ((try? String(contentsOf: url, encoding: .utf8)) ?? "nothing"))
  }

  private func ask() {
    let alert: NSAlert = NSAlert()
    alert.messageText = "Delete it?"
    alert.informativeText = "This cannot be undone."
    alert.addButton(withTitle: "Delete")
    alert.addButton(withTitle: "Cancel")
    say("answered \(alert.runModal().rawValue)")
  }
}

private struct Tools: View {
  @EnvironmentObject private var delegate: FixtureDelegate
  @Environment(\.openWindow) private var openWindow: OpenWindowAction

  var body: some View {
    Button("Done") {
      openWindow(id: "panel")
      delegate.tools.close()
    }
    .keyboardShortcut("d")
  }
}

/// It speaks only in the app that shows `MacCalls`.
@MainActor
final class FixtureDelegate: NSObject, NSApplicationDelegate, NSWindowDelegate, ObservableObject {
  var refusals: Int = 0
  private let speaks: Bool = CommandLine.arguments.contains("mac")

  lazy var tools: NSPanel = {
    let panel: NSPanel = NSPanel(contentViewController: NSHostingController(rootView: Tools()))
    panel.setContentSize(CGSize(width: 220, height: 130))
    panel.title = "Tools"
    panel.delegate = self
    return panel
  }()

  func applicationDidFinishLaunching(_ notification: Notification) {
    if speaks { say("launched with \(NSApp.windows.map(\.title))") }
  }

  func applicationShouldTerminate(_ sender: NSApplication) -> NSApplication.TerminateReply {
    guard exchange(&refusals, with: 0) > 0 else { return .terminateNow }
    say("refused")
    return .terminateCancel
  }

  func applicationWillTerminate(_ notification: Notification) {
    if speaks { say("terminating") }
  }

  func windowWillClose(_ notification: Notification) { say("closed \(notification.object as? NSPanel === tools)") }
}
