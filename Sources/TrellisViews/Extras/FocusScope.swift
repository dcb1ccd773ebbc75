import Observation
import TrellisCore

/// Whether a default focus also counts when the user moves into a view. Here it counts only when the view appears.
public enum DefaultFocusEvaluationPriority: Sendable {
  case automatic, userInitiated
}

/// What a view takes the focus for.
public struct FocusInteractions: OptionSet, Sendable {
  public static let activate: FocusInteractions = FocusInteractions(rawValue: 1)
  public static let edit: FocusInteractions = FocusInteractions(rawValue: 2)
  public static let automatic: FocusInteractions = [.activate, .edit]

  public var rawValue: Int

  public init(rawValue: Int) {
    self.rawValue = rawValue
  }
}

/// Puts the focus back where it starts in a scope.
@MainActor @preconcurrency
public struct ResetFocusAction {
  fileprivate let link: HostLink?

  public func callAsFunction(in namespace: Namespace.ID) { FocusScopes.of(link)?.resets[namespace, default: 0] += 1 }
}

extension EnvironmentValues {
  /// Puts the focus back where it starts in a scope.
  public var resetFocus: ResetFocusAction { ResetFocusAction(link: hostLink) }
}

extension View {
  /// Lets the view take the keyboard focus, unless it is for nothing.
  nonisolated public func focusable(_ isFocusable: Bool = true, interactions: FocusInteractions) -> some View {
    focusable(isFocusable && !interactions.isEmpty)
  }

  /// Gives a focus state a value when this view appears, if nothing has the focus.
  nonisolated public func defaultFocus<Value: Hashable>(
    _ binding: FocusState<Value>.Binding, _ value: Value, priority: DefaultFocusEvaluationPriority
  ) -> some View {
    defaultFocus(binding, value)
  }

  /// Makes this view a scope. `resetFocus` goes to the view in it that prefers the focus, or else to the first.
  nonisolated public func focusScope(_ namespace: Namespace.ID) -> some View {
    modifier(Scoping(namespace: namespace, prefers: nil))
  }

  /// Has this view take the focus when it appears and nothing has it, and when its scope is reset.
  nonisolated public func prefersDefaultFocus(_ prefersDefaultFocus: Bool = true, in namespace: Namespace.ID)
    -> some View
  {
    modifier(Scoping(namespace: namespace, prefers: prefersDefaultFocus))
  }
}

@MainActor @Observable
private final class FocusScopes {
  var resets: [Namespace.ID: Int] = [:]
  @ObservationIgnored var preferring: [Token: Namespace.ID] = [:]

  static func of(_ link: HostLink?) -> FocusScopes? { link?.services?.service(madeBy: FocusScopes.init) }
}

private struct Scoping {
  let namespace: Namespace.ID
  /// `nil` for the scope itself.
  let prefers: Bool?
  @State var token: Token = Token()
  @FocusState var isFocused: Bool
  @Environment(\.hostLink) var link: HostLink?
}

extension Scoping: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let scopes: FocusScopes? = FocusScopes.of(link)
    content.focused($isFocused).defaultFocus($isFocused, prefers == true)
      .onChange(of: prefers, initial: true) { scopes?.preferring[token] = prefers == true ? namespace : nil }
      .onDisappear { [token] in scopes?.preferring[token] = nil }
      .onChange(of: scopes?.resets[namespace]) {
        guard prefers ?? (scopes?.preferring.values.contains(namespace) == false) else { return }
        // A scope that has the focus somewhere inside must let go of it first.
        if prefers == nil { link?.services?.clearFocus() }
        isFocused = true
      }
  }
}
