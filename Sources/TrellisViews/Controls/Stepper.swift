import Foundation
import TrellisCore

/// A control that steps a value up and down.
public struct Stepper<Label: View> {
  private typealias Actions = (increment: (() -> Void)?, decrement: (() -> Void)?)

  private let label: Label
  private let onEditingChanged: (Bool) -> Void
  /// Called in the body, which so comes to depend on the value.
  private let read: () -> (actions: Actions, value: String?)

  @Environment(\.controlLook) private var look: ControlLook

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
    func action(by step: Value.Stride) -> (() -> Void)? {
      guard value.wrappedValue.stepped(by: step, within: bounds) != nil else { return nil }
      return { if let new = value.wrappedValue.stepped(by: step, within: bounds) { value.wrappedValue = new } }
    }
    self.label = label
    self.onEditingChanged = onEditingChanged
    read = { ((action(by: step), action(by: -step)), "\(value.wrappedValue)") }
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
      HStack(spacing: look.isCells || look.isPhone ? 0 : 2) {
        button("−", named: "Decrement", action: actions.decrement)
        if look.isPhone { Divider().frame(height: 18) }
        button("+", named: "Increment", action: actions.increment)
      }
      .background { if look.isPhone { RoundedRectangle(cornerRadius: 8).fill(.phoneWell) } }
      .overhangingRow(look)
      .buttonRepeatBehavior(.enabled)
      .accessibilityHidden(true)
    }
    .semanticsRole(.stepper, value: value)
    .accessibilityAdjustableAction { perform($0 == .increment ? actions.increment : actions.decrement) }
  }

  @MainActor
  private func button(_ sign: String, named name: String, action: (() -> Void)?) -> some View {
    let text: some View = Text(sign).fixedSize().decorative()
    return Group {
      if look.isPhone {
        ButtonFace(kind: .plain, label: text.font(.title2).frame(width: 46.5, height: 32)) { perform(action) }
      } else {
        ButtonFace(kind: .bordered, label: text) { perform(action) }
      }
    }
    .accessibilityLabel(name)
    .disabled(action == nil)
  }

  private func perform(_ action: (() -> Void)?) {
    guard let action else { return }
    onEditingChanged(true)
    action()
    onEditingChanged(false)
  }
}

extension Strideable {
  /// The next value, or `nil` if this is already at the limit.
  fileprivate func stepped(by step: Stride, within bounds: ClosedRange<Self>?) -> Self? {
    guard let bounds = bounds ?? (Self.self as? any FixedWidthInteger.Type)?.everything as? ClosedRange<Self> else {
      return advanced(by: step)
    }
    let limit: Self = step > 0 ? bounds.upperBound : bounds.lowerBound
    guard step > 0 ? self < limit : self > limit else { return nil }
    // The distance between two integers may not fit in their stride.
    let integers: [Int128] = [self, limit, step].compactMap { ($0 as? any BinaryInteger).map { Int128(clamping: $0) } }
    let isLast: Bool =
      integers.count == 3 ? abs(integers[1] - integers[0]) <= abs(integers[2]) : abs(distance(to: limit)) <= abs(step)
    return isLast ? limit : Swift.min(Swift.max(advanced(by: step), bounds.lowerBound), bounds.upperBound)
  }
}

extension FixedWidthInteger {
  fileprivate static var everything: any RangeExpression { Self.min...Self.max }
}
