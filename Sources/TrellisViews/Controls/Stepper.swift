import Foundation
import TrellisCore

/// A control that steps a value up and down.
public struct Stepper<Label: View> {
  private let label: Label
  private let onEditingChanged: EditingAction
  private let increment: Action
  private let decrement: Action
  @ControlBinding private var reading: StepperReading
  private var mistake: String? = nil
  /// Where the value is typed, if the stepper has a format.
  var field: AnyView? = nil

  @Environment(\.controlLook) private var look: ControlLook
  @Environment(\.formatContext) private var context: FormatContext

  /// Creates a stepper from two actions. One that is `nil` disables its button.
  public init(
    @ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.label = label()
    self.onEditingChanged = EditingAction(onEditingChanged)
    nonisolated(unsafe) let (up, down): ((() -> Void)?, (() -> Void)?) = (onIncrement, onDecrement)
    increment = Action { up?() }
    decrement = Action { down?() }
    let reading: StepperReading = StepperReading(canIncrement: up != nil, canDecrement: down != nil, value: nil)
    _reading = ControlBinding(Binding(get: { reading }, set: { _ in }))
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
    func action(isBack: Bool) -> Action {
      nonisolated(unsafe) let step: () -> Void = { if let new = next(isBack: isBack) { value.wrappedValue = new } }
      return Action { step() }
    }
    func read() -> StepperReading {
      StepperReading(
        canIncrement: next(isBack: false) != nil, canDecrement: next(isBack: true) != nil,
        value: "\(value.wrappedValue)")
    }
    self.label = label
    self.onEditingChanged = EditingAction(onEditingChanged)
    increment = action(isBack: false)
    decrement = action(isBack: true)
    _reading = ControlBinding(Binding(get: read, set: { _ in }))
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
    HStack(spacing: 0) {
      ControlLabel(label: label).opacity(look.opacity)
      if look.spreadsLabel { Spacer(minLength: 0) }
      field?.padding(.trailing, look.gap)
      AnyView(
        look.styles.buttons.stepper(
          decrement: key("−", named: .own("Decrement"), direction: .decrement),
          increment: key("+", named: .own("Increment"), direction: .increment))
      )
      .overhangingRow(look)
      .buttonRepeatBehavior(.enabled)
      .accessibilityHidden(true)
    }
    .semanticsRole(.stepper, value: reading.value.map(context.localizing(numeral:)))
    .accessibilityAdjustableAction { step($0) }
    .reporting(mistake, hint: "Give it a finite step that is not zero.")
  }

  @MainActor
  private func key(_ character: String, named name: LocalizedStringKey, direction: AccessibilityAdjustmentDirection)
    -> StepperKey
  {
    StepperKey(character: character, name: name, isEnabled: reading.allows(direction)) { step(direction) }
  }

  @MainActor
  private func step(_ direction: AccessibilityAdjustmentDirection) {
    guard reading.allows(direction) else { return }
    onEditingChanged(true)
    (direction == .increment ? increment : decrement).perform()
    onEditingChanged(false)
    // This has the stepper read its value again, in case nothing announces the change.
    reading = reading
  }
}

/// All that a stepper shows of its value.
private struct StepperReading: Equatable {
  let canIncrement: Bool
  let canDecrement: Bool
  let value: String?

  func allows(_ direction: AccessibilityAdjustmentDirection) -> Bool {
    direction == .increment ? canIncrement : canDecrement
  }
}
