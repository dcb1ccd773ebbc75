import Foundation
import TrellisCore

/// A control for a number in a range. Drag it, or use the arrow keys, Home and End.
public struct Slider<Label: View, ValueLabel: View> {
  @ControlBinding private var value: Double
  private let bounds: ClosedRange<Double>
  private let step: Double?
  private let label: Label
  private let ends: (minimum: ValueLabel, maximum: ValueLabel)
  private let onEditingChanged: EditingAction

  @State private var isDragging: Bool = false
  @FocusState private var isFocused: Bool
  @Environment(\.controlLook) private var look: ControlLook
  @Environment(\.layoutDirection) private var direction: LayoutDirection
  @Environment(\.formatContext) private var context: FormatContext

  private init<Value: BinaryFloatingPoint>(
    _ value: Binding<Value>, _ bounds: ClosedRange<Value>, step: Value.Stride?, _ label: Label,
    _ ends: (ValueLabel, ValueLabel), _ onEditingChanged: @escaping (Bool) -> Void
  ) where Value.Stride: BinaryFloatingPoint {
    _value = ControlBinding(value as? Binding<Double> ?? value.asDouble)
    self.bounds = Double(bounds.lowerBound)...Double(bounds.upperBound)
    self.step = step.map { Double($0) }
    self.label = label
    self.ends = ends
    self.onEditingChanged = EditingAction(onEditingChanged)
  }

  /// Creates a slider with labels at its ends.
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
    @ViewBuilder minimumValueLabel: () -> ValueLabel, @ViewBuilder maximumValueLabel: () -> ValueLabel,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Value.Stride: BinaryFloatingPoint {
    self.init(value, bounds, step: nil, label(), (minimumValueLabel(), maximumValueLabel()), onEditingChanged)
  }

  /// Creates a slider with labels at its ends, that moves in steps.
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value>, step: Value.Stride = 1, @ViewBuilder label: () -> Label,
    @ViewBuilder minimumValueLabel: () -> ValueLabel, @ViewBuilder maximumValueLabel: () -> ValueLabel,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Value.Stride: BinaryFloatingPoint {
    self.init(value, bounds, step: step, label(), (minimumValueLabel(), maximumValueLabel()), onEditingChanged)
  }
}

extension Slider where ValueLabel == EmptyView {
  /// Creates a slider with a label.
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Value.Stride: BinaryFloatingPoint {
    self.init(value, bounds, step: nil, label(), (EmptyView(), EmptyView()), onEditingChanged)
  }

  /// The older way to create a slider with a label.
  @_disfavoredOverload
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
    onEditingChanged: @escaping (Bool) -> Void,
    @ViewBuilder label: () -> Label
  ) where Value.Stride: BinaryFloatingPoint {
    self.init(value, bounds, step: step, label(), (EmptyView(), EmptyView()), onEditingChanged)
  }

  /// Creates a slider with a label, that moves in steps.
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value>, step: Value.Stride = 1, @ViewBuilder label: () -> Label,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Value.Stride: BinaryFloatingPoint {
    self.init(value, bounds, step: step, label(), (EmptyView(), EmptyView()), onEditingChanged)
  }
}

extension Slider where Label == EmptyView, ValueLabel == EmptyView {
  /// Creates a slider with no label.
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Value.Stride: BinaryFloatingPoint {
    self.init(value, bounds, step: nil, EmptyView(), (EmptyView(), EmptyView()), onEditingChanged)
  }

  /// Creates a slider with no label, that moves in steps.
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value>, step: Value.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Value.Stride: BinaryFloatingPoint {
    self.init(value, bounds, step: step, EmptyView(), (EmptyView(), EmptyView()), onEditingChanged)
  }
}

extension Slider: View, BuiltInView {
  public var body: some View {
    let fraction: Double = fraction(of: value, in: bounds)
    HStack(spacing: 0) {
      ControlLabel(label: label, isOptional: true).opacity(look.opacity)
      if isBesideLabel { Spacer(minLength: 0) }
      HStack(spacing: look.gap) {
        ends.minimum.opacity(look.opacity).accessibilityHidden(true)
        Control(role: .group, drag: drag) { phase, _ in
          Track(fraction: fraction, knob: Track.KnobState(isHovered: phase.isHovered, isPressed: isDragging))
        }
        .focused($isFocused)
        .onKeyPress(keys: [.leftArrow, .rightArrow, .home, .end], action: press)
        ends.maximum.opacity(look.opacity).accessibilityHidden(true)
      }
      // The sliders of a form line up.
      .frame(maxWidth: isBesideLabel ? 240 : nil)
      .overhangingRow(look)
    }
    .semanticsRole(
      .slider, value: context.localizing(numeral: String(format: "%g", value)),
      range: SemanticsRange(value, in: bounds, step: validStep ?? 0)
    )
    .accessibilityActions([.increment, .decrement]) { kind in
      if let new: Double = kind.valueToSet { edit(to: new) } else { nudge(by: kind == .increment ? 1 : -1) }
    }
    .reporting(mistake, hint: "Give it a finite value and range, and a step that is more than zero.")
  }

  private var isBesideLabel: Bool {
    look.spreadsLabel && look.behavior.showsOptionalLabels && Label.self != EmptyView.self
  }
  private var length: Double { bounds.upperBound - bounds.lowerBound }
  private var validStep: Double? { step.flatMap { $0 > 0 && $0.isFinite ? $0 : nil } }

  private var mistake: String? {
    if !length.isFinite { return "A Slider's range is infinite." }
    if value.isNaN { return "A Slider's value is not a number." }
    return step != nil && validStep == nil ? "A Slider's step is not a positive number, and is ignored." : nil
  }

  @MainActor
  private func drag(to point: CGPoint?, in size: CGSize) {
    let isDown: Bool = point != nil
    if isDown, !isDragging { onEditingChanged(true) }
    if let point {
      let knob: CGFloat = Track.knobWidth(look)
      let along: Double = (point.x - knob / 2) / max(1, size.width - knob)
      set(bounds.lowerBound + (direction == .rightToLeft ? 1 - along : along) * length)
    }
    if !isDown, isDragging { onEditingChanged(false) }
    isDragging = isDown
  }

  @MainActor
  private func press(_ press: KeyPress) -> KeyPress.Result {
    guard isFocused, look.isEnabled else { return .ignored }
    switch press.key {
    case .home: edit(to: bounds.lowerBound)
    case .end: edit(to: bounds.upperBound)
    default: nudge(by: (press.key == .rightArrow) == (direction == .leftToRight) ? 1 : -1)
    }
    return .handled
  }

  private func nudge(by steps: Double) {
    edit(to: (value.isNaN ? bounds.lowerBound : value) + steps * (validStep ?? length / 20))
  }

  private func edit(to new: Double) {
    onEditingChanged(true)
    set(new)
    onEditingChanged(false)
  }

  private func set(_ wanted: Double) {
    guard length.isFinite else { return }
    var offset: Double = min(max(wanted - bounds.lowerBound, 0), length)
    // A step too small to count the range in is as good as none.
    if let step = validStep, (length / step).isFinite {
      // The allowance keeps rounding from losing the last step.
      offset = min((offset / step).rounded(), (length / step + 1e-6).rounded(.down)) * step
    }
    value = min(bounds.lowerBound + offset, bounds.upperBound)
  }
}

extension BinaryFloatingPoint {
  /// A key path, unlike a pair of closures, keeps a binding comparable.
  fileprivate var asDouble: Double {
    get { Double(self) }
    set { self = Self(newValue) }
  }
}
