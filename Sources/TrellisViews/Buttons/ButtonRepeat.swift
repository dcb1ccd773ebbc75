import TrellisCore

/// Whether a button that is held down acts again and again.
public enum ButtonRepeatBehavior: Hashable, Sendable {
  case automatic, enabled, disabled
}

extension EnvironmentValues {
  private enum RepeatKey: EnvironmentKey {
    static let defaultValue: ButtonRepeatBehavior = .automatic
  }

  /// Whether buttons that are held down act again and again.
  public fileprivate(set) var buttonRepeatBehavior: ButtonRepeatBehavior {
    get { self[RepeatKey.self] }
    set { self[RepeatKey.self] = newValue }
  }
}

extension View {
  /// Sets whether the buttons in this view act again and again while they are held down.
  nonisolated public func buttonRepeatBehavior(_ behavior: ButtonRepeatBehavior) -> some View {
    minorEnvironment(\.buttonRepeatBehavior, behavior)
  }
}

/// Is in a button while that is held down.
struct Repeater: View, BuiltInView {
  @Binding var count: Int
  let action: @MainActor () -> Void
  @Environment(\.buttonRepeatBehavior) private var behavior: ButtonRepeatBehavior

  var body: some View {
    if behavior == .enabled {
      Color.clear.frame(width: 0, height: 0)
        .onClock(after: count == 0 ? 0.5 : 0.1, id: count) {
          count += 1
          action()
        }
        .onDisappear { count = 0 }
    }
  }
}
