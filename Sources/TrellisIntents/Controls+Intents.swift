import SwiftUI
import TrellisFoundation

extension AppIntent {
  /// Performs it for a control, which has no way to show an error.
  fileprivate func start() {
    Task {
      do {
        try await performChain()
      } catch {
        StrayDiagnostics.report(
          Diagnostic(
            summary: "The intent \(Self.self) failed: \(error.localizedDescription)",
            hint: "Catch the error in its perform() to show it to the user."))
      }
    }
  }

  private func performChain() async throws {
    try await (perform() as? any ChainedResult)?.next?.performChain()
  }
}

private protocol ChainedResult {
  var next: (any AppIntent)? { get }
}

extension IntentResultContainer: ChainedResult {}

extension SetValueIntent {
  fileprivate func start(with isOn: Bool) {
    var intent: Self = self
    if let value = isOn as? ValueType { intent.value = value }
    intent.start()
  }
}

extension Button {
  /// Creates a button that performs an intent.
  public init(role: ButtonRole? = nil, intent: some AppIntent, @ViewBuilder label: () -> Label) {
    self.init(role: role, action: { intent.start() }, label: label)
  }
}

extension Button<Text> {
  public init(_ titleKey: LocalizedStringKey, role: ButtonRole? = nil, intent: some AppIntent) {
    self.init(role: role, intent: intent) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, role: ButtonRole? = nil, intent: some AppIntent) {
    self.init(role: role, intent: intent) { Text(title) }
  }
}

extension Button<SwiftUI.Label<Text, Image>> {
  public init(_ titleKey: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil, intent: some AppIntent) {
    self.init(role: role, intent: intent) { Label(titleKey, systemImage: systemImage) }
  }
}

extension Toggle {
  /// Creates a toggle that performs an intent, which is to change `isOn`.
  public init(isOn: Bool, intent: some AppIntent, @ViewBuilder label: () -> Label) {
    let binding: Binding<Bool> = Binding {
      isOn
    } set: { isOn in
      if let setter = intent as? any SetValueIntent { setter.start(with: isOn) } else { intent.start() }
    }
    self.init(isOn: binding, label: label)
  }
}

extension Toggle<Text> {
  public init(_ titleKey: LocalizedStringKey, isOn: Bool, intent: some AppIntent) {
    self.init(isOn: isOn, intent: intent) { Text(titleKey) }
  }
}
