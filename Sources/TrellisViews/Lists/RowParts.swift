import Foundation
import TrellisCore

/// What comes before a row's content: the controls of edit mode, and the indent and the arrow of an outline.
struct RowLeadingParts: View, BuiltInView {
  let state: RowState
  let perform: @MainActor (@MainActor (ListController, RowFacts) -> Void) -> Void

  private var isCells: Bool { state.metrics.isCells }
  private var badgeSide: CGFloat { state.metrics.isPhone ? 22 : 16 }

  var body: some View {
    if state.hasTick {
      tick.padding(.trailing, state.metrics.gap)
    } else if state.isEditing, state.canDelete {
      remover
        .contentShape(Rectangle())
        .onTapGesture { perform { $0.delete($1) } }
        .accessibilityLabel(.own("Remove"))
        .accessibilityHidden(true)
        .padding(.trailing, state.metrics.gap)
    }
    let indent: CGFloat = state.metrics.indent
    let depth: CGFloat = CGFloat(state.look.depth) * indent
    if let isExpanded: Bool = state.look.isExpanded, !state.opensAtEnd {
      Chevron(isDown: isExpanded)
        .frame(width: indent, height: isCells ? nil : 18, alignment: .leading)
        .contentShape(Rectangle())
        .onTapGesture { perform { $1.traits.expansion?.wrappedValue.toggle() } }
        .padding(.leading, depth)
    } else {
      Color.clear.frame(width: depth + (state.hasArrow ? indent : 0), height: 0)
    }
  }

  @ViewBuilder private var tick: some View {
    if isCells {
      Ornament(state.isSelected ? "(•)" : "( )", isActive: state.isSelected)
    } else if state.isSelected {
      Circle().fill(.tint).overlay { Polyline.tick.stroke(.white, style: Polyline.pen(width: 1.6)) }
        .frame(width: badgeSide, height: badgeSide)
    } else {
      Circle().strokeBorder(.tertiary, lineWidth: 1.5).frame(width: badgeSide, height: badgeSide)
    }
  }

  @ViewBuilder private var remover: some View {
    if isCells {
      Text(verbatim: "(−)").foregroundStyle(.red).fixedSize().decorative()
    } else {
      Circle().fill(.red).overlay { Polyline.level.stroke(.white, style: Polyline.pen(width: 1.8)).padding(4.5) }
        .frame(width: badgeSide, height: badgeSide)
    }
  }
}

/// What comes after a row's content.
struct RowTrailingParts: View, BuiltInView {
  let state: RowState
  let perform: @MainActor (@MainActor (ListController, RowFacts) -> Void) -> Void

  var body: some View {
    HStack(spacing: state.metrics.gap) {
      state.look.badge?.foregroundStyle(.secondary).monospacedDigit().lineLimit(1).fixedSize()
      if state.isEditing, state.canMove {
        handle
      } else if state.look.part != nil, let isExpanded: Bool = state.look.isExpanded {
        Chevron(isDown: isExpanded)
      } else if state.opensAtEnd, let isExpanded: Bool = state.look.isExpanded {
        // A click on the rest of the row may only select it.
        Chevron(isDown: isExpanded).foregroundStyle(.tint, .tint).contentShape(Rectangle())
          .onTapGesture { perform { $1.traits.expansion?.wrappedValue.toggle() } }
      } else if state.pushes {
        Chevron(isDown: false, isLink: true)
      }
    }
    .padding(.leading, state.metrics.gap)
  }

  @ViewBuilder private var handle: some View {
    if state.metrics.isCells {
      Ornament("≡")
    } else {
      VStack(spacing: 2.5) { ForEach(0..<3) { _ in Capsule().fill(.tertiary).frame(width: 14, height: 1.5) } }
    }
  }
}

/// An arrow that points down, or the way that text runs.
private struct Chevron: View, BuiltInView {
  let isDown: Bool
  var isLink: Bool = false
  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.layoutDirection) var direction: LayoutDirection

  var body: some View {
    let isLeft: Bool = direction == .rightToLeft
    if look.isCells {
      Ornament(isDown ? "▾" : isLink ? (isLeft ? "‹" : "›") : isLeft ? "◂" : "▸")
    } else {
      (isDown ? Polyline.down : isLeft ? .left : .right)
        .stroke(isLink ? .tertiary : .secondary, style: Polyline.pen(width: look.metrics.arrowPen))
        .frame(width: look.metrics.arrow + 2, height: look.metrics.arrow + 2)
    }
  }
}
