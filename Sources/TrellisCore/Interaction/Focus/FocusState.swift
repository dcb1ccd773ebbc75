/// State that follows the keyboard focus, and moves the focus when it is written.
@propertyWrapper
public struct FocusState<Value: Hashable>: DynamicProperty {
  /// A reference to a focus state, for `focused` or for another view.
  @propertyWrapper
  public struct Binding: DynamicProperty {
    let base: TrellisCore.Binding<Value>
    /// The value while no view that is tied to the state has the focus.
    let unfocused: Value

    /// The state's value.
    public var wrappedValue: Value {
      get { base.wrappedValue }
      nonmutating set { base.wrappedValue = newValue }
    }

    /// The binding itself.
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

  private init(unfocused: Value) {
    _value = State(initialValue: unfocused)
    self.unfocused = unfocused
  }

  /// Where the focus is.
  public var wrappedValue: Value {
    get { value }
    nonmutating set { value = newValue }
  }

  /// A binding to the state.
  public var projectedValue: Binding { Binding(base: $value, unfocused: unfocused) }
}

extension FocusState: @unchecked Sendable where Value: Sendable {}
