/// What a built-in view tells a screen reader, beyond what an app can say with traits.
package struct SemanticsStates: OptionSet, Sendable {
  package static let isOn: SemanticsStates = SemanticsStates(rawValue: 1 << 0)
  package static let isMixed: SemanticsStates = SemanticsStates(rawValue: 1 << 1)
  package static let isExpanded: SemanticsStates = SemanticsStates(rawValue: 1 << 2)
  package static let isCollapsed: SemanticsStates = SemanticsStates(rawValue: 1 << 3)
  /// It is the row that the keys of its list act on.
  package static let hasCursor: SemanticsStates = SemanticsStates(rawValue: 1 << 4)
  package static let isMenu: SemanticsStates = SemanticsStates(rawValue: 1 << 5)
  package static let isTable: SemanticsStates = SemanticsStates(rawValue: 1 << 6)

  package let rawValue: UInt8

  package init(rawValue: UInt8) {
    self.rawValue = rawValue
  }
}

/// The number that a control shows, and the numbers that it can show.
package struct SemanticsRange: Equatable {
  package let value: Double
  package let bounds: ClosedRange<Double>
  /// Zero if any value will do.
  package let step: Double

  package init(_ value: Double, in bounds: ClosedRange<Double>, step: Double = 0) {
    // A NaN would differ from itself in every frame.
    self.value = value.isNaN ? bounds.lowerBound : value
    self.bounds = bounds
    self.step = step
  }
}
