import SwiftUI
import Testing
import TrellisTesting

/// Each `Selector` is spelled as the command spells a `#selector`.
@MainActor
struct SelectorTests {
  @MainActor
  private final class Target: NSObject {
    var log: [String] = []

    func fire() { log.append("fire") }
    func hear(_ notification: Notification) { log.append(notification.name.rawValue) }
    func tick(_ timer: Timer) { log.append("tick \(timer.userInfo as? Int ?? 0)") }
    func note(_ text: String) { log.append(text) }
    nonisolated func join(_ number: Int, to text: String) -> String { "\(number)\(text)" }
  }

  private let fire: Selector = Selector(_method: "fire", of: Target.self, { $0.fire })
  private let hear: Selector = Selector(_method: "hear", of: Target.self, { $0.hear })
  private let note: Selector = Selector(_method: "note", of: Target.self, { $0.note })
  private let center: NotificationCenter = NotificationCenter()
  private let target: Target = Target()

  private func post(_ names: String..., from sender: Any? = nil) {
    for name: String in names { center.post(name: Notification.Name(name), object: sender) }
  }

  @Test func anObserverHearsWhatItAskedForUntilItIsRemoved() {
    let sender: NSObject = NSObject()
    center.addObserver(target, selector: hear, name: Notification.Name("a"), object: nil)
    center.addObserver(target, selector: hear, name: Notification.Name("b"), object: sender)
    center.addObserver(target, selector: fire, name: Notification.Name("c"), object: nil)
    post("a", "b", "c")
    center.removeObserver(target, name: Notification.Name("a"), object: nil)
    NotificationCenter().removeObserver(target)
    post("a", "b", from: sender)
    center.removeObserver(target, name: nil, object: sender)
    post("b", "c", from: sender)
    center.removeObserver(target)
    post("c")
    #expect(target.log == ["a", "fire", "b", "fire"])
  }

  @Test func anObserverIsRemovedWhateverItsDeclaredType() {
    let optional: Target? = target
    for observer: Any in [target, optional as Any] {
      center.addObserver(target, selector: hear, name: Notification.Name("a"), object: nil)
      center.addObserver(target, selector: hear, name: Notification.Name("b"), object: nil)
      center.removeObserver(observer, name: Notification.Name("a"), object: nil)
      post("a", "b")
      center.removeObserver(observer)
      post("a", "b")
    }
    #expect(target.log == ["b", "b"])
  }

  @Test func observersAreCalledInOrderAndNeverAfterTheirRemoval() {
    final class Listener {
      var action: () -> Void = {}

      func hear() { action() }
    }
    var heard: [Int] = []
    let listeners: [Listener] = (0..<20).map { _ in Listener() }
    for (index, listener) in listeners.enumerated() {
      listener.action = { [center, weak last = listeners.last] in
        heard.append(index)
        if let last { center.removeObserver(last) }
      }
      let name: Notification.Name? = index.isMultiple(of: 2) ? nil : Notification.Name("a")
      let selector: Selector = Selector(_method: "hear", of: Listener.self, { $0.hear })
      center.addObserver(listener, selector: selector, name: name, object: nil)
    }
    withExtendedLifetime(listeners) { post("a") }
    #expect(heard == Array(0..<19))
  }

  @Test func aClassMethodIsThatOfItsTarget() throws {
    @MainActor class Base {
      class func sign(_ target: Target) { target.note("base") }
    }
    final class Derived: Base {
      override class func sign(_ target: Target) { target.note("derived") }
    }
    let sign: Selector = Selector(_method: "sign", of: Base.self, { $0.sign })
    let types: [AnyClass] = [Base.self, Derived.self, NSObject.self]
    let host: TestHost = TestHost(Button("Send") { for type in types { _ = sign.send(to: type, target) } })
    try host.tap("Send")
    #expect(target.log == ["base", "derived"])
    #expect(host.diagnostics.map(\.summary) == ["#selector(sign) was not called: it is not a method of NSObject.Type."])
  }

  @Test func observersAreNotKeptAliveAndTokensAreStillRemoved() async {
    weak var last: Target? = nil
    center.addObserver(target, selector: fire, name: nil, object: nil)
    for _ in 0..<100 {
      let passing: Target = Target()
      last = passing
      center.addObserver(passing, selector: fire, name: nil, object: nil)
    }
    await confirmation(expectedCount: 0) { heard in
      center.removeObserver(center.addObserver(forName: nil, object: nil, queue: nil) { _ in heard() })
      post("a")
    }
    #expect(last == nil)
    #expect(target.log == ["fire"])
  }

  @Test func aTimerKeepsItsTargetOnlyWhileItIsValid() {
    var strong: Target? = Target()
    weak let held: Target? = strong
    let tick: Selector = Selector(_method: "tick", of: Target.self, { $0.tick })
    let timer: Timer? = strong.map { Timer(timeInterval: 9, target: $0, selector: tick, userInfo: 7, repeats: true) }
    strong = nil
    timer?.fire()
    timer?.fire()
    #expect(held?.log == ["tick 7", "tick 7"])
    timer?.invalidate()
    #expect(held == nil)
  }

  @Test func timersAndDelayedCallsRunUnlessTheyAreCancelled() async throws {
    let host: TestHost = TestHost(EmptyView())
    let other: Target = Target()
    for text: String in ["cancelled", "kept"] { target.perform(note, with: text, afterDelay: 0) }
    other.perform(fire, with: nil, afterDelay: 0)
    let timer: Timer = .scheduledTimer(timeInterval: 0, target: target, selector: fire, userInfo: nil, repeats: false)
    let labelled: Selector = Selector(_method: "note(_:)", of: Target.self, { $0.note(_:) })
    NSObject.cancelPreviousPerformRequests(withTarget: target, selector: labelled, object: "cancelled")
    NSObject.cancelPreviousPerformRequests(withTarget: other)
    #expect(target.log == [])
    try await host.wait { target.log.count >= 2 }
    #expect(target.log.sorted() == ["fire", "kept"])
    #expect(other.log == [] && !timer.isValid)
  }

  @Test func performPassesArgumentsAndReturnsTheResult() async throws {
    let join: Selector = Selector(_method: "join", of: Target.self, { $0.join })
    #expect(target.perform(join, with: 1, with: "a").takeUnretainedValue() as? String == "1a")
    #expect(target.responds(to: join) && !NSObject().responds(to: join))
    #expect(NSStringFromSelector(join) == "join::")
    target.performSelector(onMainThread: note, with: "later", waitUntilDone: false)
    target.performSelector(onMainThread: note, with: "now", waitUntilDone: true)
    try await TestHost(EmptyView()).wait { target.log.count == 2 }
    #expect(target.log == ["now", "later"])
  }

  @Test func aWrongTargetOrArgumentIsReported() throws {
    var results: [Bool] = []
    let host: TestHost = TestHost(
      Button("Send") {
        results.append(NSApp.sendAction(fire, to: NSObject(), from: nil))
        results.append(NSApp.sendAction(note, to: target, from: 3))
        results.append(NSApp.sendAction(note, to: target, from: "sent"))
        results.append(NSApp.sendAction(fire, to: nil, from: nil))
      })
    try host.tap("Send")
    #expect(results == [false, false, true, false] && target.log == ["sent"])
    #expect(
      host.diagnostics.map(\.summary) == [
        "#selector(fire) was not called: it is not a method of NSObject.",
        "#selector(note) was not called: it cannot take Int.",
      ])
  }

  @Test func undoCallsTheMethodWithItsObject() {
    let manager: UndoManager = UndoManager()
    manager.registerUndo(withTarget: target, selector: note, object: "undone")
    manager.undo()
    #expect(target.log == ["undone"])
  }

  @Test(arguments: [false, true])
  func anActionWithNoTargetTakesTheFocusAway(endsEditing: Bool) throws {
    struct Editor: View {
      let action: Selector
      @FocusState private var isFocused: Bool
      @State private var results: [Bool] = []

      var body: some View {
        TextField("Name", text: .constant("")).focused($isFocused)
        Text(verbatim: "\(isFocused) \(results)")
        Button("Done") { results.append(UIApplication.shared.sendAction(action, to: nil, from: nil, for: nil)) }
          .keyboardShortcut("d", modifiers: .control)
      }
    }
    let resign: Selector = Selector(_method: "resignFirstResponder", of: UIResponder.self, { $0.resignFirstResponder })
    let end: Selector = Selector(_method: "endEditing", of: UIView.self, { $0.endEditing })
    let host: TestHost = TestHost(VStack { Editor(action: endsEditing ? end : resign) })
    try host.tap("Name")
    #expect(host.texts.contains("true []"))
    for _ in 0..<2 { host.press("d", modifiers: .control) }
    #expect(host.texts.contains("false [true, false]"), "\(host.texts)")
  }
}
