import Foundation
import TrellisCore

/// Shows how far some work has come, or only that it is going on.
public struct ProgressView<Label: View, CurrentValueLabel: View> {
  private let fraction: Double?
  /// In place of the fraction, for one that follows the clock.
  private var timer: (interval: ClosedRange<Date>, countsDown: Bool)? = nil
  private let label: Label
  private let currentValueLabel: CurrentValueLabel

  @Styles private var styles: Styles<ProgressViewStyleConfiguration>

  /// Creates a progress view with a label, and another for its present value.
  public init<Value: BinaryFloatingPoint>(
    value: Value?, total: Value = 1.0, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel
  ) {
    fraction = value.map { $0 == 0 ? 0 : Double($0) / Double(total) }
    self.label = label()
    self.currentValueLabel = currentValueLabel()
  }
}

extension ProgressView where CurrentValueLabel == EmptyView {
  /// Creates a view for work of unknown length.
  public init() where Label == EmptyView {
    self.init(value: Double?.none)
  }

  /// Creates a view for work of unknown length, with a label.
  public init(@ViewBuilder label: () -> Label) {
    self.init(value: Double?.none, label: label)
  }

  /// Creates a view for work of unknown length, with a localized title.
  public init(_ titleKey: LocalizedStringKey) where Label == Text {
    self.init { Text(titleKey) }
  }

  /// Creates a view for work of unknown length, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol) where Label == Text {
    self.init { Text(title) }
  }

  /// Creates a progress view with no label.
  public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1.0) where Label == EmptyView {
    self.init(value: value, total: total) { EmptyView() }
  }

  /// Creates a progress view with a label.
  public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1.0, @ViewBuilder label: () -> Label) {
    self.init(value: value, total: total, label: label, currentValueLabel: EmptyView.init)
  }

  /// Creates a progress view with a localized title.
  public init<Value: BinaryFloatingPoint>(_ titleKey: LocalizedStringKey, value: Value?, total: Value = 1.0)
  where Label == Text {
    self.init(value: value, total: total) { Text(titleKey) }
  }

  /// Creates a progress view with a stored string as its title.
  @_disfavoredOverload
  public init<Value: BinaryFloatingPoint>(_ title: some StringProtocol, value: Value?, total: Value = 1.0)
  where Label == Text {
    self.init(value: value, total: total) { Text(title) }
  }
}

extension ProgressView where Label == _StyledPart?, CurrentValueLabel == _StyledPart? {
  /// Creates a progress view from the parts that a style is given.
  public init(_ configuration: ProgressViewStyleConfiguration) {
    self.init(
      value: configuration.fractionCompleted, label: { configuration.label },
      currentValueLabel: { configuration.currentValueLabel })
  }
}

extension ProgressView {
  /// Creates a view that empties or fills as an interval passes.
  public init(
    timerInterval: ClosedRange<Date>, countsDown: Bool = true, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel
  ) {
    self.init(value: 0.0, label: label, currentValueLabel: currentValueLabel)
    timer = (timerInterval, countsDown)
  }

  /// Creates a view that empties or fills as an interval passes, with the time under it.
  public init(
    timerInterval: ClosedRange<Date>, countsDown: Bool = true, @ViewBuilder label: () -> Label = { EmptyView() }
  )
  where CurrentValueLabel == DefaultDateProgressLabel {
    self.init(timerInterval: timerInterval, countsDown: countsDown, label: label) {
      DefaultDateProgressLabel(text: Text(timerInterval: timerInterval, countsDown: countsDown))
    }
  }
}

/// The time that is left of an interval, or that has passed of it.
public struct DefaultDateProgressLabel {
  fileprivate let text: Text
}

extension DefaultDateProgressLabel: View, BuiltInView {
  public var body: some View { text.monospacedDigit() }
}

extension ProgressView: View, BuiltInView {
  public var body: some View {
    if let (interval, countsDown) = timer {
      let length: Double = max(interval.upperBound.timeIntervalSince(interval.lowerBound), 0.001)
      // Steps that are too small to see, and none after the end.
      let steps: Int = Int(min(length * 30, 500).rounded(.up))
      TimelineView(.explicit((0...steps).map { interval.lowerBound + length * Double($0) / Double(steps) })) {
        context in
        let passed: Double = TrellisViews.fraction(
          of: context.date.timeIntervalSince(interval.lowerBound), in: 0...length)
        face(showing: countsDown ? 1 - passed : passed)
      }
    } else {
      face(showing: fraction)
    }
  }

  @MainActor @ViewBuilder
  private func face(showing fraction: Double?) -> some View {
    let configuration: ProgressViewStyleConfiguration = ProgressViewStyleConfiguration(
      fractionCompleted: fraction.map { TrellisViews.fraction(of: $0, in: 0...1) },
      label: _StyledPart(unlessEmpty: label),
      currentValueLabel: _StyledPart(unlessEmpty: currentValueLabel))
    styles.view(for: configuration) { ProgressFace(configuration: configuration, isCircular: fraction == nil) }
      .reporting(
        fraction.map { $0 >= 0 && $0 <= 1 + 1e-6 } == false
          ? "A ProgressView's value is not between zero and its total." : nil,
        hint: "Keep the value in that range, or pass nil while it is not known.")
  }
}

struct ProgressFace {
  let configuration: ProgressViewStyleConfiguration
  let isCircular: Bool
  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.formatContext) var context: FormatContext
}

extension ProgressFace: View, BuiltInView {
  var body: some View {
    let metrics: LookMetrics.Indicators = look.metrics.indicators
    let margin: CGFloat? = isCircular ? nil : metrics.progressMargin
    // A ring is scaled with its control, which a small spinner already is.
    let diameter: CGFloat =
      look.scale < 1 ? metrics.spinnerDiameters.small / look.scale : metrics.spinnerDiameters.regular
    VStack(alignment: isCircular ? .center : .leading, spacing: margin == nil ? metrics.labelSpacing : 0) {
      if isCircular { Ring(fraction: configuration.fractionCompleted, diameter: diameter) }
      if let label = configuration.label {
        ControlLabel(label: label, gapEdge: []).foregroundStyle(
          isCircular ? metrics.spinnerLabelStyle : AnyShapeStyle(.foreground))
      }
      if !isCircular { Track(fraction: configuration.fractionCompleted).padding(.vertical, margin ?? 0) }
      configuration.currentValueLabel.font(.caption).foregroundStyle(.secondary).accessibilityHidden(true)
    }
    .semanticsRole(
      .progress, value: configuration.fractionCompleted.map(context.percentage),
      range: configuration.fractionCompleted.map { SemanticsRange($0, in: 0...1) })
  }
}
