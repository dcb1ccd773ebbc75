import Foundation
import TrellisCore

/// All that is around the content of one row. Its body runs only if it looks new.
@MainActor
struct ListRow: BuiltInView {
  let member: RowMember
  let controller: ListController
  var state: RowState
  let leadingActions: Latest<SwipeActions?>
  let trailingActions: Latest<SwipeActions?>
  var separators: SeparatorRequests = SeparatorRequests()

  @State private var isHovered: Bool = false
  /// For a row of a form.
  @State private var isFocused: Bool = false
  @State private var trayWidth: CGFloat = 0

  /// Call it from a rule.
  init(_ member: RowMember, marks: ListMarks, controller: ListController) {
    self.member = member
    self.controller = controller
    let facts: RowFacts? = RowFacts(member, selection: marks.setup.selection)
    state = RowState(facts, marks: marks)
    leadingActions = Latest(facts?.traits.leadingActions)
    trailingActions = Latest(facts?.traits.trailingActions)
    guard let facts else { return }
    separators.top = state.look.separators.top
    if !facts.place.isLast { separators.bottom = .init(row: facts.id, separator: state.look.separators.bottom) }
  }
}

extension ListRow: ViewModifier {
  func body(content: Content) -> some View {
    let metrics: ListMetrics = state.metrics
    let hasCursor: Bool = state.hasCursor || isFocused && state.isTabStop
    // Most rows have none of what is in the two conditions, and so pay for no more than those.
    RowContainer(layout: layout) {
      AnyView(metrics.drawing.backdrop(RowBackdrop(state: state, isHovered: isHovered, hasCursor: hasCursor)))
      if hasMenus { RowMenus(row: self) }
      content
      if state.hasLeadingParts || state.hasTrailingParts || state.swipe != nil || state.isTabStop { extras }
    }
    .contextMenuAnchor(hasCursor)
    .highlighted(hasCursor && metrics.drawing.hasFocusEffect(onCursorRow: state) ? .focused : nil)
    .onHover { isHovered = $0 }
    .semanticsRole(state.look.part == .header ? .header : .row, value: state.spokenValue)
    .semanticsStates(state.semanticsStates, traits: state.traits)
    .accessibilityActions(state.actionKinds, perform: performAccessibility)
    .padding(metrics.margins(at: state.place))
    .preference(key: SeparatorRequests.self, value: separators)
  }

  private var layout: RowLayout {
    let metrics: ListMetrics = state.metrics
    return RowLayout(
      member: member, alignment: metrics.rowAlignment, insets: metrics.insets(of: state.look),
      minimumHeight: state.look.part == nil
        ? metrics.minimumRowHeight : state.look.part == .header ? metrics.minimumHeaderHeight : 0, offset: swipeOffset)
  }

  private var hasMenus: Bool {
    state.menuTag != nil || state.hasOwnMenu || state.canDelete || state.hasLeadingActions || state.hasTrailingActions
  }

  @ViewBuilder private var extras: some View {
    if state.hasLeadingParts {
      HStack(alignment: state.metrics.rowAlignment, spacing: 0) { RowLeadingParts(state: state, perform: perform) }
        .layoutValue(key: RowLayout.Side.self, value: .leading)
    }
    if state.hasTrailingParts {
      RowTrailingParts(state: state, perform: perform).layoutValue(key: RowLayout.Side.self, value: .trailing)
    }
    if let swipe: ListController.Swipe = state.swipe { tray(for: swipe) }
    if state.isTabStop { focusStop }
  }

  private var swipeOffset: CGFloat {
    guard let swipe: ListController.Swipe = state.swipe else { return 0 }
    // Actions at the end cover what is there, so that the row's title stays in sight.
    return swipe.distance.map { swipe.edge == .leading ? $0 : -$0 } ?? (swipe.edge == .leading ? trayWidth : 0)
  }

  private func tray(for swipe: ListController.Swipe) -> some View {
    let alignment: Alignment = swipe.edge == .leading ? .leading : .trailing
    return SwipeTray(edge: swipe.edge, close: { controller.swipe = nil }) {
      if let actions: SwipeActions = (swipe.edge == .leading ? leadingActions : trailingActions).current {
        actions
      } else {
        Button(.own("Delete"), role: .destructive) { perform { $0.delete($1) } }
      }
    }
    .fixedSize(horizontal: true, vertical: false)
    .onGeometryChange(for: CGFloat.self, of: \.size.width) { trayWidth = $0 }
    .frame(width: swipe.distance.map { min($0, trayWidth) }, alignment: alignment)
    .clipShape(.rect(cornerRadius: state.metrics.isInset ? state.metrics.cornerRadius : 0))
    .frame(maxWidth: .infinity, alignment: alignment)
  }

  private var focusStop: some View {
    Color.clear
      .focusArea(isFocused: $isFocused)
      .onKeyPress { press in
        guard isFocused, let facts: RowFacts = facts else { return .ignored }
        return controller.answer(press, on: facts) ? .handled : .ignored
      }
  }

  var facts: RowFacts? {
    member.query { [selection = controller.setup.selection] in RowFacts($0, selection: selection) }
  }

  func perform(_ action: @MainActor (ListController, RowFacts) -> Void) {
    if let facts: RowFacts = facts { action(controller, facts) }
  }

  private func performAccessibility(_ kind: AccessibilityActionKind) {
    perform { controller, row in
      switch kind {
      case .default: controller.click(Click(), on: row)
      case .delete: controller.delete(row)
      case .moveUp, .moveDown: _ = controller.nudge(row, forwards: kind == .moveDown)
      default: row.traits.expansion?.wrappedValue.toggle()
      }
    }
  }
}
