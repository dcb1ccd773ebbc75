import Foundation
import TrellisCore

/// What the views in a row say about that row. For each part, the innermost and then the first view has its way.
struct RowTraits: RowPreferenceKey {
  var look: RowLook = RowLook()
  var edits: RowEdits = RowEdits()
  var isSelectionDisabled: Bool? = nil
  /// For a row that opens and closes.
  var expansion: Binding<Bool>? = nil
  /// For a row that is a button.
  var press: (@MainActor () -> Void)? = nil
  /// Opens the context menu of a view in the row.
  var openMenu: (@MainActor (CGPoint, [AnyView]) -> Void)? = nil
  var leadingActions: SwipeActions? = nil
  var trailingActions: SwipeActions? = nil

  static var defaultValue: RowTraits { RowTraits() }

  static func reduce(value: inout RowTraits, nextValue: () -> RowTraits) {
    let next: RowTraits = nextValue()
    value.look.fill(from: next.look)
    value.edits.isDeleteDisabled.fill(from: next.edits.isDeleteDisabled)
    value.edits.isMoveDisabled.fill(from: next.edits.isMoveDisabled)
    value.isSelectionDisabled.fill(from: next.isSelectionDisabled)
    value.openMenu.fill(from: next.openMenu)
    value.leadingActions.fill(from: next.leadingActions)
    value.trailingActions.fill(from: next.trailingActions)
  }
}

/// The traits that decide how a row is drawn.
struct RowLook {
  /// `nil` for a row of content.
  var part: SectionPart.Role? = nil
  /// How many open rows of an outline it is under.
  var depth: Int = 0
  /// Whether it leaves room for an arrow, to line up with the rows that have one.
  var isInOutline: Bool = false
  /// `nil` unless it opens and closes.
  var isExpanded: Bool? = nil
  /// Whether its content has the indent and the arrow, as in a table.
  var drawsOwnOutline: Bool = false
  /// Whether it is a button from edge to edge.
  var isButton: Bool = false
  var background: AnyView? = nil
  var insets: EdgeInsets? = nil
  /// Those that are set for one edge.
  var edgeInsets: [Edge: CGFloat] = [:]
  var hidesLinkArrow: Bool? = nil
  var badge: Text? = nil
  var badgeProminence: BadgeProminence? = nil
  var separators: RowSeparators = RowSeparators()
  var sectionSeparators: RowSeparators = RowSeparators()

  fileprivate mutating func fill(from other: RowLook) {
    background.fill(from: other.background)
    insets.fill(from: other.insets)
    if !other.edgeInsets.isEmpty { edgeInsets.merge(other.edgeInsets) { own, _ in own } }
    hidesLinkArrow.fill(from: other.hidesLinkArrow)
    badge.fill(from: other.badge)
    badgeProminence.fill(from: other.badgeProminence)
    separators.fill(from: other.separators)
    sectionSeparators.fill(from: other.sectionSeparators)
  }
}

/// How a row can be deleted and moved.
struct RowEdits {
  var place: ForEachPlace? = nil
  var delete: ((IndexSet) -> Void)? = nil
  var move: ((IndexSet, Int) -> Void)? = nil
  var insert: RowInsertion? = nil
  var isDeleteDisabled: Bool? = nil
  var isMoveDisabled: Bool? = nil

  var canDelete: Bool { delete != nil && isDeleteDisabled != true }
  var canMove: Bool { move != nil && isMoveDisabled != true }
}

extension Optional {
  mutating func fill(from other: Wrapped?) {
    if case .none = self { self = other }
  }
}

extension View {
  nonisolated func rowTraits(_ change: @escaping (inout RowTraits) -> Void) -> some View {
    transformPreference(RowTraits.self, change)
  }
}
