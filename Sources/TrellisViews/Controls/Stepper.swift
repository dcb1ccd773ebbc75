import Foundation
import TrellisCore

/// A control that steps a value up and down.
public struct Stepper<Label: View> {
  private typealias Actions = (increment: (() -> Void)?, decrement: (() -> Void)?)

  private let label: Label
  private let onEditingChanged: (Bool) -> Void
  /// Called in the body, which so comes to depend on the value.
  private let read: () -> (actions: Actions, value: String?)
  private var mistake: String? = nil

  @Environment(\.controlLook) private var look: ControlLook
  @Environment(\.formatContext) private var context: FormatContext

  /// Creates a stepper from two actions. One that is `nil` disables its button.
  public init(
    @ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.label = label()
    self.onEditingChanged = onEditingChanged
    read = { ((onIncrement, onDecrement), nil) }
  }

  /// Creates a stepper for a value with no limits.
  public init<Value: Strideable>(
    value: Binding<Value>, step: Value.Stride = 1, @ViewBuilder label: () -> Label,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(value, bounds: nil, step: step, label: label(), onEditingChanged: onEditingChanged)
  }

  /// Creates a stepper that keeps a value in a range.
  public init<Value: Strideable>(
    value: Binding<Value>, in bounds: ClosedRange<Value>, step: Value.Stride = 1, @ViewBuilder label: () -> Label,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(value, bounds: bounds, step: step, label: label(), onEditingChanged: onEditingChanged)
  }

  private init<Value: Strideable>(
    _ value: Binding<Value>, bounds: ClosedRange<Value>?, step: Value.Stride, label: Label,
    onEditingChanged: @escaping (Bool) -> Void
  ) {
    let isValid: Bool = step != 0 && (step as? any FloatingPoint)?.isFinite != false
    func next(isBack: Bool) -> Value? {
      isValid ? value.wrappedValue.stepped(by: step, isBack: isBack, within: bounds) : nil
    }
    func action(isBack: Bool) -> (() -> Void)? {
      guard next(isBack: isBack) != nil else { return nil }
      return { if let new = next(isBack: isBack) { value.wrappedValue = new } }
    }
    self.label = label
    self.onEditingChanged = onEditingChanged
    read = { ((action(isBack: false), action(isBack: true)), "\(value.wrappedValue)") }
    mistake = isValid ? nil : "A Stepper's step is zero, infinite or not a number, so its buttons are disabled."
  }
}

extension Stepper where Label == Text {
  /// Creates a stepper from two actions, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      label: { Text(titleKey) }, onIncrement: onIncrement, onDecrement: onDecrement, onEditingChanged: onEditingChanged)
  }

  /// Creates a stepper from two actions, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      label: { Text(title) }, onIncrement: onIncrement, onDecrement: onDecrement, onEditingChanged: onEditingChanged)
  }

  /// Creates a stepper with no limits, with a localized title.
  public init<Value: Strideable>(
    _ titleKey: LocalizedStringKey, value: Binding<Value>, step: Value.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(value, bounds: nil, step: step, label: Text(titleKey), onEditingChanged: onEditingChanged)
  }

  /// Creates a stepper with no limits, with a stored string as its title.
  @_disfavoredOverload
  public init<Value: Strideable>(
    _ title: some StringProtocol, value: Binding<Value>, step: Value.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(value, bounds: nil, step: step, label: Text(title), onEditingChanged: onEditingChanged)
  }

  /// Creates a stepper for a range, with a localized title.
  public init<Value: Strideable>(
    _ titleKey: LocalizedStringKey, value: Binding<Value>, in bounds: ClosedRange<Value>, step: Value.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(value, bounds: bounds, step: step, label: Text(titleKey), onEditingChanged: onEditingChanged)
  }

  /// Creates a stepper for a range, with a stored string as its title.
  @_disfavoredOverload
  public init<Value: Strideable>(
    _ title: some StringProtocol, value: Binding<Value>, in bounds: ClosedRange<Value>, step: Value.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(value, bounds: bounds, step: step, label: Text(title), onEditingChanged: onEditingChanged)
  }
}

extension Stepper: View, BuiltInView {
  public var body: some View {
    let (actions, value): (Actions, String?) = read()
    HStack(spacing: 0) {
      ControlLabel(label: label).opacity(look.opacity)
      if look.spreadsLabel { Spacer(minLength: 0) }
      AnyView(
        look.styles.buttons.stepper(
          decrement: key("−", named: .own("Decrement"), action: actions.decrement),
          increment: key("+", named: .own("Increment"), action: actions.increment))
      )
      .overhangingRow(look)
      .buttonRepeatBehavior(.enabled)
      .accessibilityHidden(true)
    }
    .semanticsRole(.stepper, value: value.map(context.localizing(numeral:)))
    .accessibilityAdjustableAction { perform($0 == .increment ? actions.increment : actions.decrement) }
    .reporting(mistake, hint: "Give it a finite step that is not zero.")
  }

  @MainActor
  private func key(_ character: String, named name: LocalizedStringKey, action: (() -> Void)?) -> StepperKey {
    StepperKey(character: character, name: name, isEnabled: action != nil) { perform(action) }
  }

  private func perform(_ action: (() -> Void)?) {
    guard let action else { return }
    onEditingChanged(true)
    action()
    onEditingChanged(false)
  }
}
