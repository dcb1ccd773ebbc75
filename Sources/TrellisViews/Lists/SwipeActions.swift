import Foundation
import TrellisCore

extension View {
  /// Gives the list row that this view is in some buttons, which dragging it sideways reveals. They are in its context
  /// menu too.
  ///
  /// - Parameter allowsFullSwipe: Whether dragging across most of the row presses the first button.
  nonisolated public func swipeActions<Actions: View>(
    edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> Actions
  ) -> some View {
    let buttons: AnyView = AnyView(content())
    return rowTraits { traits in
      let old: SwipeActions? = traits.actions(at: edge)
      let new: SwipeActions = SwipeActions(
        groups: (old?.groups ?? []) + [buttons], allowsFullSwipe: old?.allowsFullSwipe ?? allowsFullSwipe)
      if edge == .leading { traits.leadingActions = new } else { traits.trailingActions = new }
    }
  }
}

/// The buttons at one edge of a row.
struct SwipeActions {
  /// One for each modifier.
  let groups: [AnyView]
  let allowsFullSwipe: Bool
}

extension SwipeActions: View, BuiltInView {
  var body: some View { ForEach(groups.indices, id: \.self) { groups[$0] } }
}

extension RowTraits {
  func actions(at edge: HorizontalEdge) -> SwipeActions? { edge == .leading ? leadingActions : trailingActions }
}

/// What the button nearest the edge of a swiped row does.
enum FirstSwipeAction: PreferenceKey {
  static var defaultValue: (@MainActor () -> Void)? { nil }

  static func reduce(value: inout (@MainActor () -> Void)?, nextValue: () -> (@MainActor () -> Void)?) {
    value = value ?? nextValue()
  }
}

/// The buttons of a swiped row, with the first at the edge.
struct SwipeTray<Buttons: View>: View, BuiltInView {
  let edge: HorizontalEdge
  let close: @MainActor () -> Void
  @ViewBuilder let buttons: Buttons
  @Environment(\.layoutDirection) var direction: LayoutDirection

  var body: some View {
    let outwards: LayoutDirection = (edge == .leading) == (direction == .leftToRight) ? .leftToRight : .rightToLeft
    HStack(spacing: 0) { buttons.environment(\.layoutDirection, direction) }
      .environment(\.layoutDirection, outwards)
      .buttonStyle(SwipeButtonStyle(close: close))
  }
}

private struct SwipeButtonStyle: PrimitiveButtonStyle {
  let close: @MainActor () -> Void

  func makeBody(configuration: Configuration) -> some View {
    let action: @MainActor () -> Void = {
      close()
      configuration.trigger()
    }
    Control(role: .button, action: action) { phase, look in
      configuration.label
        .fixedSize()
        .foregroundStyle(.white)
        .padding(.horizontal, look.metrics.lists.swipeActionPadding)
        .frame(maxHeight: .infinity)
        .background(Color.black.opacity(phase.isHovered ? 0.2 : 0.08))
        .background(configuration.role == .destructive ? AnyShapeStyle(.red) : AnyShapeStyle(.tint))
    }
    .preference(key: FirstSwipeAction.self, value: action)
  }
}
