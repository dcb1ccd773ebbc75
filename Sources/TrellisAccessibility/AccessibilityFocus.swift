import TrellisCore

/// Kinds of assistive software. They share one focus here.
public struct AccessibilityTechnologies: OptionSet, Sendable {
  public static let voiceOver: AccessibilityTechnologies = AccessibilityTechnologies(rawValue: 1)
  public static let switchControl: AccessibilityTechnologies = AccessibilityTechnologies(rawValue: 2)

  public let rawValue: Int

  public init(rawValue: Int) {
    self.rawValue = rawValue
  }
}

/// State that follows the focus of assistive software, and moves it when it is written. That is not the keyboard's.
@propertyWrapper
public struct AccessibilityFocusState<Value: Hashable>: DynamicProperty {
  /// A reference to such a state, for `accessibilityFocused` or for another view.
  @propertyWrapper
  public struct Binding: DynamicProperty {
    fileprivate let base: TrellisCore.Binding<Value>
    fileprivate let unfocused: Value

    public var wrappedValue: Value {
      get { base.wrappedValue }
      nonmutating set { base.wrappedValue = newValue }
    }

    public var projectedValue: Binding { self }
  }

  @State private var value: Value
  private let unfocused: Value

  /// Creates state that says whether one view has the focus.
  public init() where Value == Bool {
    self.init(unfocused: false)
  }

  /// Creates state that says which of several views has the focus, if any.
  public init<Wrapped: Hashable>() where Value == Wrapped? {
    self.init(unfocused: nil)
  }

  /// Creates state that says whether one view has the focus.
  public init(for technologies: AccessibilityTechnologies) where Value == Bool {
    self.init()
  }

  /// Creates state that says which of several views has the focus, if any.
  public init<Wrapped: Hashable>(for technologies: AccessibilityTechnologies) where Value == Wrapped? {
    self.init()
  }

  private init(unfocused: Value) {
    _value = State(initialValue: unfocused)
    self.unfocused = unfocused
  }

  public var wrappedValue: Value {
    get { value }
    nonmutating set { value = newValue }
  }

  public var projectedValue: Binding { Binding(base: $value, unfocused: unfocused) }
}

extension View {
  /// Ties some state to whether assistive software is on this view.
  nonisolated public func accessibilityFocused(_ condition: AccessibilityFocusState<Bool>.Binding) -> some View {
    accessibilityFocused(condition, equals: true)
  }

  /// Gives some state a value while assistive software is on this view, and moves it here when the state gets that value.
  nonisolated public func accessibilityFocused<Value: Hashable>(
    _ binding: AccessibilityFocusState<Value>.Binding, equals value: Value
  ) -> some View {
    modifier(Tying(state: binding, value: value))
  }

  /// Gives such a state a value when this view appears, unless it has one.
  nonisolated public func accessibilityDefaultFocus<Value: Hashable>(
    _ binding: AccessibilityFocusState<Value>.Binding, _ value: Value
  ) -> some View {
    onAppear { if binding.wrappedValue == binding.unfocused { binding.wrappedValue = value } }
  }
}

/// Joins one view to its state.
private final class Tie: Equatable {
  var tell: (_ hasFocus: Bool) -> Void = { _ in }

  static func == (first: Tie, second: Tie) -> Bool { first === second }
}

private struct TieNote: Equatable {
  let tie: Tie
  let hasFocus: Bool
}

/// Keeps one host's focus on one view at most.
@MainActor
package final class AccessibilityFocus {
  private weak var current: Tie? = nil

  package static func of(_ services: ViewServices) -> AccessibilityFocus {
    services.service(madeBy: AccessibilityFocus.init)
  }

  /// Moves the focus, as assistive software does. Returns whether a state is tied to the node.
  @discardableResult
  package func move(to node: SemanticsNode) -> Bool {
    let tie: Tie? = node.notes(TieNote.self).first?.tie
    move(to: tie)
    tie?.tell(true)
    return tie != nil
  }

  fileprivate func move(to tie: Tie?) {
    if current !== tie { current?.tell(false) }
    current = tie
  }
}

private struct Tying<Value: Hashable> {
  let state: AccessibilityFocusState<Value>.Binding
  let value: Value
  @State var tie: Tie = Tie()
  @Environment(\.hostLink) var link: HostLink?
}

extension Tying: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let hasFocus: Bool = state.wrappedValue == value && value != state.unfocused
    tie.tell = { [state, value] hasFocus in
      if hasFocus {
        state.wrappedValue = value
      } else if state.wrappedValue == value {
        state.wrappedValue = state.unfocused
      }
    }
    return content.semanticsNote(TieNote(tie: tie, hasFocus: hasFocus))
      .onChange(of: hasFocus, initial: true) {
        if hasFocus { link?.services.map(AccessibilityFocus.of)?.move(to: tie) }
      }
      .onDisappear { [tie] in tie.tell(false) }
  }
}

extension SemanticsNode {
  /// Whether a state that is tied to the node says that it has the focus.
  package var hasAccessibilityFocus: Bool { notes(TieNote.self).contains(where: \.hasFocus) }
}
