import Foundation
import TrellisCore

/// How one row looks at the moment.
struct RowState {
  let metrics: ListMetrics
  let scheme: ColorScheme
  var look: RowLook = RowLook()
  var place: RowPlace = RowPlace()
  var isShaded: Bool = false
  var isSelected: Bool = false
  /// Whether it is selected in a list that has the focus.
  var isActive: Bool = false
  /// Whether the list has the focus, and keys act on this row.
  var hasCursor: Bool = false
  /// Whether a click put the cursor here, in which case it needs no ring.
  var isClicked: Bool = false
  var isTabStop: Bool = false
  /// Whether a click on it does anything.
  var isClickable: Bool = false
  var pushes: Bool = false
  var canDelete: Bool = false
  var canMove: Bool = false
  var isEditing: Bool = false
  var hasTick: Bool = false
  var hasOwnMenu: Bool = false
  var hasLeadingActions: Bool = false
  var hasTrailingActions: Bool = false
  /// Its tag, if the list has a menu for its selection.
  var menuTag: AnyHashable? = nil
  var swipe: ListController.Swipe? = nil
  var dropEdge: VerticalEdge? = nil
  /// What the next row asks of the line between them.
  var separatorBelow: Separator = Separator()

  init(_ row: RowFacts?, marks: ListMarks) {
    metrics = marks.setup.metrics
    scheme = marks.scheme
    guard let row else { return }
    (look, place, isEditing) = (row.traits.look, row.place, marks.setup.isEditing)
    isShaded = metrics.options.alternatesRows && look.part == nil && !(row.item + row.id.member).isMultiple(of: 2)
    isSelected = row.tag.flatMap { marks.selected?.contains($0) } ?? (row.link?.isCurrent == true)
    isActive = isSelected && marks.isFocused
    hasCursor = marks.isFocused && row.id == marks.cursor
    isClicked = hasCursor && marks.isPointing
    isTabStop = marks.isForm && row.hasActions
    isClickable = row.tag != nil || row.link != nil || look.isExpanded != nil || look.isButton
    pushes = row.link?.pushes == true
    (canDelete, canMove) = (row.traits.edits.canDelete, row.traits.edits.canMove)
    hasTick = isEditing && row.tag != nil && marks.setup.selection?.allowsMany == true
    (hasOwnMenu, menuTag) = (row.traits.openMenu != nil, marks.setup.menu == nil ? nil : row.tag)
    hasLeadingActions = row.traits.leadingActions != nil
    hasTrailingActions = row.traits.trailingActions != nil
    swipe = marks.swipe?.row == row.id ? marks.swipe : nil
    dropEdge = marks.drop?.row == row.id ? marks.drop?.edge : nil
    separatorBelow = marks.requests.first { $0.row == row.id }?.separator ?? Separator()
  }

  /// Whether the arrow that opens it is at its end, as a header's always is.
  var opensAtEnd: Bool { look.part != nil || metrics.outlineArrowEdge == .trailing && !look.drawsOwnOutline }
  var hasArrow: Bool { !opensAtEnd && (look.isExpanded != nil || look.isInOutline) }
  var hasLeadingParts: Bool {
    (hasArrow || look.depth > 0) && !look.drawsOwnOutline || hasTick || isEditing && canDelete
  }

  var hasTrailingParts: Bool {
    look.badge != nil || pushes || isEditing && canMove || opensAtEnd && look.isExpanded != nil
  }

  var spokenValue: String? { look.isExpanded.map { $0 ? "expanded" : "collapsed" } }
  var semanticsStates: SemanticsStates {
    [hasCursor ? .hasCursor : [], look.isExpanded.map { $0 ? .isExpanded : .isCollapsed } ?? []]
  }
  var traits: AccessibilityTraits { [isSelected ? .isSelected : [], pushes ? .isLink : []] }

  var actionKinds: [AccessibilityActionKind] {
    var kinds: [AccessibilityActionKind] = isClickable && !look.isButton ? [.default] : []
    if canDelete { kinds.append(.delete) }
    if canMove { kinds += [.moveUp, .moveDown] }
    if let isExpanded: Bool = look.isExpanded { kinds.append(.init(named: Text(isExpanded ? "collapse" : "expand"))) }
    return kinds
  }
}

extension AccessibilityActionKind {
  static let moveUp: AccessibilityActionKind = AccessibilityActionKind(named: Text(verbatim: "move up"))
  static let moveDown: AccessibilityActionKind = AccessibilityActionKind(named: Text(verbatim: "move down"))
}
