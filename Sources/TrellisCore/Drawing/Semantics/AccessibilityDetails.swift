import TrellisGraph

/// What kind of thing a view is, and what state it is in.
public struct AccessibilityTraits: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) {
    self.rawValue = rawValue
  }

  public static let isButton: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 0)
  public static let isHeader: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 1)
  public static let isSelected: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 2)
  public static let isLink: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 3)
  public static let isSearchField: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 4)
  public static let isImage: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 5)
  public static let isStaticText: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 6)
  public static let isSummaryElement: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 7)
  public static let updatesFrequently: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 8)
  public static let isModal: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 9)
  public static let isToggle: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 10)
  public static let playsSound: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 11)
  public static let isKeyboardKey: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 12)
  public static let startsMediaSession: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 13)
  public static let allowsDirectInteraction: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 14)
  public static let causesPageTurn: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 15)
  public static let isTabBar: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 16)
}

/// What becomes of the views inside an accessibility element.
public struct AccessibilityChildBehavior: Hashable, Sendable {
  private let name: String

  /// They are left out.
  public static let ignore: AccessibilityChildBehavior = AccessibilityChildBehavior(name: "ignore")
  /// Their labels and actions become the element's.
  public static let combine: AccessibilityChildBehavior = AccessibilityChildBehavior(name: "combine")
  /// They stay elements of their own.
  public static let contain: AccessibilityChildBehavior = AccessibilityChildBehavior(name: "contain")
}

/// How important a heading is.
public enum AccessibilityHeadingLevel: UInt, Sendable {
  case unspecified, h1, h2, h3, h4, h5, h6
}

/// What few views say about themselves.
package struct SemanticsDetails: Equatable {
  package var value: String? = nil
  package var hint: String? = nil
  package var addedTraits: AccessibilityTraits = []
  package var removedTraits: AccessibilityTraits = []
  /// Later ones replace earlier ones of the same kind.
  package var actions: [SemanticsAction] = []
  package var isHidden: Bool? = nil
  package var isDisabled: Bool = false
  /// What the view says is the value of the control that it is in.
  package var isValue: Bool = false
  package var states: SemanticsStates = []
  package var range: SemanticsRange? = nil
  /// The view has been removed, and is only on its way out.
  package var isLeaving: Bool = false
  package var children: AccessibilityChildBehavior? = nil
  var notes: [SemanticsNote] = []
  /// It is this modifier's own. A node keeps the value.
  var chart: WeakAttribute<AccessibilityChartDescription>? = nil

  /// Takes what a modifier further out says.
  mutating func merge(_ outer: SemanticsDetails) {
    (value, hint) = (outer.value ?? value, outer.hint ?? hint)
    addedTraits = addedTraits.subtracting(outer.removedTraits).union(outer.addedTraits)
    removedTraits = removedTraits.subtracting(outer.addedTraits).union(outer.removedTraits)
    states.formUnion(outer.states)
    range = outer.range ?? range
    actions += outer.actions
    notes += outer.notes
    isLeaving = isLeaving || outer.isLeaving
    (isHidden, children) = (outer.isHidden ?? isHidden, outer.children ?? children)
    (isDisabled, isValue) = (isDisabled || outer.isDisabled, isValue || outer.isValue)
  }
}
