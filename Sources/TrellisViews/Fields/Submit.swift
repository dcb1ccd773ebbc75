import TrellisCore

/// The kinds of field whose Return an action answers.
public struct SubmitTriggers: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) {
    self.rawValue = rawValue
  }

  /// Text fields and secure fields.
  public static let text: SubmitTriggers = SubmitTriggers(rawValue: 1)
  /// The field of `searchable`.
  public static let search: SubmitTriggers = SubmitTriggers(rawValue: 2)
}

extension View {
  /// Calls `action` when Return is pressed in a field in this view, after any such actions further in.
  nonisolated public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View {
    nonisolated(unsafe) let action: () -> Void = action
    return modifier(SubmitAction(triggers: triggers, action: Action { action() }))
  }

  /// Keeps the fields in this view from reaching the `onSubmit` actions around it.
  nonisolated public func submitScope(_ isBlocking: Bool = true) -> some View {
    transformEnvironment(\.submission) { if isBlocking { $0.actions = [] } }
  }

  /// Sets which `onSubmit` actions the fields in this view call.
  nonisolated func submitting(as trigger: SubmitTriggers) -> some View {
    environment(\.submission.trigger, trigger)
  }
}

/// What Return does in a field.
struct Submission {
  var trigger: SubmitTriggers = .text
  /// It is here since every field reads this already.
  var suggester: Suggester? = nil
  /// Innermost last.
  fileprivate var actions: [SubmitAction] = []

  /// Returns whether there was any action to call.
  @MainActor
  func submit() -> Bool {
    let matching: [SubmitAction] = actions.filter { $0.triggers.contains(trigger) }
    for match: SubmitAction in matching.reversed() { match.action.perform() }
    return !matching.isEmpty
  }
}

private struct SubmitAction {
  let triggers: SubmitTriggers
  let action: Action
}

// It has a body so that a new closure does not make a new environment.
extension SubmitAction: ViewModifier, BuiltInView {
  func body(content: Content) -> some View { content.transformEnvironment(\.submission) { $0.actions.append(self) } }
}

extension EnvironmentValues {
  private enum SubmissionKey: EnvironmentKey {
    static var defaultValue: Submission { Submission() }
  }

  var submission: Submission {
    get { self[SubmissionKey.self] }
    set { self[SubmissionKey.self] = newValue }
  }
}
