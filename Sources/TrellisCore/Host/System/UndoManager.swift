import Foundation
import Observation

/// Records how to take changes back, and to make them again. Foundation has none on Linux.
///
/// A body that asks what can be undone runs again when the answer changes.
@MainActor @preconcurrency @Observable
public final class UndoManager {
  private struct Step {
    weak var target: AnyObject?
    let perform: @MainActor () -> Void
  }

  private struct Group {
    var name: String = ""
    var steps: [Step] = []
  }

  /// Those with a group that ends with the present event.
  private static var awaitingEndOfEvent: [UndoManager] = []

  /// Whether all that one event registers is undone as one.
  @ObservationIgnored public var groupsByEvent: Bool = true
  /// How many groups are kept. With 0 there is no limit.
  @ObservationIgnored public var levelsOfUndo: Int = 0 { didSet { dropOldest() } }
  /// How many groups are open.
  @ObservationIgnored public private(set) var groupingLevel: Int = 0
  @ObservationIgnored public private(set) var isUndoing: Bool = false
  @ObservationIgnored public private(set) var isRedoing: Bool = false
  /// Changes whenever a group is closed.
  @ObservationIgnored package private(set) var closedGroupCount: Int = 0
  /// Whether anything has ever been registered.
  package private(set) var isInUse: Bool = false

  private var undoable: [Group] = []
  private var redoable: [Group] = []
  @ObservationIgnored private var pauses: Int = 0
  /// Whether the open group has a step yet, and so is the last of `filling`.
  @ObservationIgnored private var hasBegun: Bool = false
  /// The name of the open group.
  @ObservationIgnored private var name: String = ""

  nonisolated public init() {}

  public var canUndo: Bool { !undoable.isEmpty }
  public var canRedo: Bool { !redoable.isEmpty }
  public var undoCount: Int { undoable.count }
  public var redoCount: Int { redoable.count }
  public var undoActionName: String { undoable.last?.name ?? "" }
  public var redoActionName: String { redoable.last?.name ?? "" }
  public var undoMenuItemTitle: String { Text(undoTitle).string }
  public var redoMenuItemTitle: String { Text(redoTitle).string }
  package var undoTitle: LocalizedStringKey { undoActionName.isEmpty ? .own("Undo") : .own("Undo \(undoActionName)") }
  package var redoTitle: LocalizedStringKey { redoActionName.isEmpty ? .own("Redo") : .own("Redo \(redoActionName)") }
  public var isUndoRegistrationEnabled: Bool { pauses == 0 }

  /// Records how to take a change back. What `handler` registers in turn is how to make it again.
  ///
  /// The target is not kept alive, and once it has gone the handler is not called.
  public func registerUndo<Target: AnyObject>(withTarget target: Target, handler: @escaping @MainActor (Target) -> Void)
  {
    guard isUndoRegistrationEnabled else { return }
    beginEventIfNeeded()
    beginUndoGrouping()
    let step: Step = Step(target: target) { [weak target] in target.map(handler) }
    if !exchange(&hasBegun, with: true) { self[keyPath: filling].append(Group(name: name)) }
    self[keyPath: filling][self[keyPath: filling].count - 1].steps.append(step)
    if !isUndoing, !isRedoing { redoable = [] }
    if !isInUse { isInUse = true }
    dropOldest()
    endUndoGrouping()
  }

  /// Adds a step to the group that would be undone next, if there is one. What can be redone stays.
  package func addToLastGroup<Target: AnyObject>(
    withTarget target: Target, handler: @escaping @MainActor (Target) -> Void
  ) {
    guard let last: Int = undoable.indices.last else { return }
    undoable[last].steps.append(Step(target: target) { [weak target] in target.map(handler) })
  }

  /// Names the group that is open, or else the latest.
  public func setActionName(_ actionName: String) {
    beginEventIfNeeded()
    if groupingLevel > 0 { name = actionName }
    guard hasBegun || groupingLevel == 0, let last: Int = self[keyPath: filling].indices.last else { return }
    self[keyPath: filling][last].name = actionName
  }

  /// Starts a group of steps that are undone as one. Groups may nest.
  public func beginUndoGrouping() { groupingLevel += 1 }

  /// Ends the innermost group.
  public func endUndoGrouping() {
    guard groupingLevel > 0 else { return report("endUndoGrouping was called with no group open.") }
    groupingLevel -= 1
    guard groupingLevel == 0 else { return }
    name = ""
    closedGroupCount += 1
    if exchange(&hasBegun, with: false) { post(.NSUndoManagerDidCloseUndoGroup) }
  }

  /// Takes back the latest group, if there is one.
  public func undo() { replay(\.undoable, flag: \.isUndoing, then: .NSUndoManagerDidUndoChange) }

  /// Makes again the group that was undone last, if there is one.
  public func redo() { replay(\.redoable, flag: \.isRedoing, then: .NSUndoManagerDidRedoChange) }

  /// Ignores registrations until `enableUndoRegistration` has been called as often.
  public func disableUndoRegistration() { pauses += 1 }

  /// Balances a call of `disableUndoRegistration`.
  public func enableUndoRegistration() { pauses = max(0, pauses - 1) }

  /// Forgets all that could be undone or redone.
  public func removeAllActions() { (undoable, redoable, hasBegun) = ([], [], false) }

  /// Forgets the steps that were registered for a target.
  public func removeAllActions(withTarget target: AnyObject) {
    if self[keyPath: filling].last?.steps.allSatisfy({ $0.target === target }) == true { hasBegun = false }
    for stack: ReferenceWritableKeyPath<UndoManager, [Group]> in [\.undoable, \.redoable] {
      self[keyPath: stack] = self[keyPath: stack]
        .map { Group(name: $0.name, steps: $0.steps.filter { $0.target !== target }) }.filter { !$0.steps.isEmpty }
    }
  }

  /// Closes the groups of the event that has just been dealt with.
  static func endEvent() {
    for manager: UndoManager in exchange(&awaitingEndOfEvent, with: []) { manager.endUndoGrouping() }
  }

  private var filling: ReferenceWritableKeyPath<UndoManager, [Group]> { isUndoing ? \.redoable : \.undoable }

  private func beginEventIfNeeded() {
    guard groupsByEvent, groupingLevel == 0 else { return }
    beginUndoGrouping()
    Self.awaitingEndOfEvent.append(self)
    // For a change that leads to no update.
    DispatchQueue.main.async(execute: { Self.endEvent() })
  }

  private func replay(
    _ stack: ReferenceWritableKeyPath<UndoManager, [Group]>, flag: ReferenceWritableKeyPath<UndoManager, Bool>,
    then notification: Notification.Name
  ) {
    Self.endEvent()
    guard groupingLevel == 0 else { return report("undo or redo was called while a group was open.") }
    guard let group: Group = self[keyPath: stack].popLast() else { return }
    (self[keyPath: flag], name) = (true, group.name)
    beginUndoGrouping()
    for step: Step in group.steps.reversed() { step.perform() }
    endUndoGrouping()
    self[keyPath: flag] = false
    post(notification)
  }

  private func dropOldest() {
    if levelsOfUndo > 0, undoable.count > levelsOfUndo { undoable.removeFirst(undoable.count - levelsOfUndo) }
  }

  private func post(_ name: Notification.Name) { NotificationCenter.default.post(name: name, object: self) }

  private func report(_ summary: String) {
    CurrentHost.link.report(summary, hint: "Match each beginUndoGrouping with one endUndoGrouping.")
  }
}

extension Notification.Name {
  // swift-format-ignore: AlwaysUseLowerCamelCase
  public static let NSUndoManagerDidUndoChange: Notification.Name = .init("NSUndoManagerDidUndoChangeNotification")
  // swift-format-ignore: AlwaysUseLowerCamelCase
  public static let NSUndoManagerDidRedoChange: Notification.Name = .init("NSUndoManagerDidRedoChangeNotification")
  // swift-format-ignore: AlwaysUseLowerCamelCase
  public static let NSUndoManagerDidCloseUndoGroup: Notification.Name = .init(
    "NSUndoManagerDidCloseUndoGroupNotification")
}

extension EnvironmentValues {
  /// The window's undo manager, which answers Ctrl-Z, and Ctrl-Shift-Z or Ctrl-Y, unless a field has the focus.
  public var undoManager: UndoManager? { hostLink?.undoManager }
}

extension UndoManager {
  /// Undoes or redoes, if that is what a key is for.
  func answer(_ press: KeyPress) {
    switch KeyboardShortcut(press.key, modifiers: press.modifiers).canonical {
    case KeyboardShortcut("z", modifiers: .control): undo()
    case KeyboardShortcut("z", modifiers: [.control, .shift]), KeyboardShortcut("y", modifiers: .control): redo()
    default: break
    }
  }
}
