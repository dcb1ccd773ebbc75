import Foundation
import TrellisCore

/// What comes before a row's content: the controls of edit mode, and the indent and the arrow of an outline.
struct RowLeadingParts: View, BuiltInView {
  let state: RowState
  let perform: @MainActor (@MainActor (ListController, RowFacts) -> Void) -> Void

  var body: some View {
    if state.hasTick {
      AnyView(state.metrics.drawing.selectionMark(isSelected: state.isSelected)).padding(.trailing, state.metrics.gap)
    } else if state.isEditing, state.canDelete {
      AnyView(state.metrics.drawing.deleteMark())
        .contentShape(Rectangle())
        .onTapGesture { perform { $0.delete($1) } }
        .accessibilityLabel(.own("Remove"))
        .accessibilityHidden(true)
        .padding(.trailing, state.metrics.gap)
    }
    let indent: CGFloat = state.metrics.outlineIndent
    let depth: CGFloat = CGFloat(state.look.depth) * indent
    if state.look.drawsOwnOutline {
      EmptyView()
    } else if let isExpanded: Bool = state.look.isExpanded, !state.opensAtEnd {
      Chevron(isDown: isExpanded)
        .frame(width: indent, height: state.metrics.outlineArrowHeight, alignment: .leading)
        .contentShape(Rectangle())
        .onTapGesture { perform { $1.traits.expansion?.wrappedValue.toggle() } }
        .padding(.leading, depth)
    } else {
      Color.clear.frame(width: depth + (state.hasArrow ? indent : 0), height: 0)
    }
  }
}

/// What comes after a row's content.
struct RowTrailingParts: View, BuiltInView {
  let state: RowState
  let perform: @MainActor (@MainActor (ListController, RowFacts) -> Void) -> Void

  var body: some View {
    HStack(spacing: state.metrics.gap) {
      if let badge: Text = state.look.badge { RowBadge(text: badge, ownProminence: state.look.badgeProminence) }
      if state.isEditing, state.canMove {
        AnyView(state.metrics.drawing.moveHandle())
      } else if state.look.part != nil, let isExpanded: Bool = state.look.isExpanded {
        Chevron(isDown: isExpanded)
      } else if state.opensAtEnd, let isExpanded: Bool = state.look.isExpanded {
        // A click on the rest of the row may only select it.
        Chevron(isDown: isExpanded).foregroundStyle(.tint, .tint).contentShape(Rectangle())
          .onTapGesture { perform { $1.traits.expansion?.wrappedValue.toggle() } }
      } else if state.pushes, !(state.look.hidesLinkArrow ?? state.metrics.options.hidesLinkArrows) {
        Chevron(isDown: false, isLink: true)
      }
    }
    .padding(.leading, state.metrics.gap)
  }
}

/// An arrow that points down, or the way that text runs.
struct Chevron: View, BuiltInView {
  let isDown: Bool
  var isLink: Bool = false
  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.layoutDirection) var direction: LayoutDirection

  var body: some View {
    AnyMember(look.styles.marks.rowArrow(ArrowHeading(isDown: isDown, direction: direction), isLink: isLink))
  }
}
