import Foundation
import TrellisCore

/// Rows with lines between them, whose groups are cards, and whose marks are round.
struct PixelLists {
  /// Of the marks of edit mode.
  let markDiameter: CGFloat
  /// Of a card in the light scheme, when the app has hidden the list's background.
  let bareCardFill: AnyShapeStyle
  /// The ends at which a separator stops with the row's content, short of the edge of the row.
  let insetSeparatorEdges: Edge.Set
}

extension PixelLists: ListDrawing {
  func backdrop(_ row: RowBackdrop) -> any View {
    let state: RowState = row.state
    let outline: UnevenRoundedRectangle = state.outline
    // A lone selected row shows well enough where the keys are.
    let hasRing: Bool = row.hasCursor && !state.isClicked && (!state.isActive || state.hasTick)
    return Group {
      if let background: AnyView = state.look.background {
        Color.clear.overlay(background).clipShape(state.isCard ? outline : UnevenRoundedRectangle())
      } else if state.isCard {
        outline.fill(cardFill(of: row))
      }
      if let fill: AnyShapeStyle = row.fill { outline.fill(fill) }
      if hasRing { outline.strokeBorder(.tint, lineWidth: 1.5) }
      if let separator: Separator = state.topLine { line(separator, at: .top, of: row) }
      if let separator: Separator = state.bottomLine { line(separator, at: .bottom, of: row) }
      if let edge: VerticalEdge = state.dropEdge {
        Capsule().fill(.tint).frame(height: 2).frame(maxHeight: .infinity, alignment: edge == .top ? .top : .bottom)
      }
    }
  }

  func hasFocusEffect(onCursorRow row: RowState) -> Bool { false }

  func selectionMark(isSelected: Bool) -> any View {
    guard isSelected else {
      return Circle().strokeBorder(.tertiary, lineWidth: 1.5).frame(width: markDiameter, height: markDiameter)
    }
    return Circle().fill(.tint).overlay { Polyline.tick.stroke(.white, style: Polyline.pen(width: 1.6)) }
      .frame(width: markDiameter, height: markDiameter)
  }

  func deleteMark() -> any View {
    Circle().fill(.red).overlay { Polyline.level.stroke(.white, style: Polyline.pen(width: 1.8)).padding(4.5) }
      .frame(width: markDiameter, height: markDiameter)
  }

  func moveHandle() -> any View {
    VStack(spacing: 2.5) { ForEach(0..<3) { _ in Capsule().fill(.tertiary).frame(width: 14, height: 1.5) } }
  }

  func refreshBackground() -> any View { Capsule().fill(.background.secondary).strokeBorder(.separator) }

  @MainActor
  private func cardFill(of row: RowBackdrop) -> AnyShapeStyle {
    guard row.scheme == .light else { return AnyShapeStyle(.background.secondary) }
    return row.state.metrics.options.showsBackground ? AnyShapeStyle(.windowBackground) : bareCardFill
  }

  @MainActor
  private func line(_ separator: Separator, at edge: VerticalEdge, of row: RowBackdrop) -> some View {
    let state: RowState = row.state
    let isWhole: Bool = state.metrics.kind == .grouped && (edge == .top || state.place.isLast)
    let insets: EdgeInsets = isWhole ? EdgeInsets() : state.metrics.insets(of: state.look)
    let leading: CGFloat = insetSeparatorEdges.contains(.leading) ? insets.leading : 0
    let trailing: CGFloat = insetSeparatorEdges.contains(.trailing) ? insets.trailing : 0
    let color: Color = separator.tint ?? Color.primary.opacity(row.scheme == .dark ? 0.1 : 0.08)
    return Rectangle().fill(color).modifier(EdgeLine(edge: edge, leading: leading, trailing: trailing))
      .layoutValue(key: SeparatorInsets.self, value: SeparatorInsets(leading: leading, trailing: trailing))
  }
}

/// Takes all that it is offered, and makes its content a line along the top or the bottom.
private struct EdgeLine: Equatable {
  let edge: VerticalEdge
  let leading: CGFloat
  let trailing: CGFloat
}

extension EdgeLine: UnaryLayout {
  func size(for proposal: ProposedViewSize, child: Element) -> CGSize { proposal.replacingUnspecifiedDimensions() }

  func place(_ child: Element, in size: CGSize, proposal: ProposedViewSize) -> ChildPlacement {
    var place: ChildPlacement = child.placement(
      offering: ProposedViewSize(width: size.width - leading - trailing, height: 1))
    place.frame.origin = CGPoint(x: leading, y: edge == .top ? 0 : size.height - 1)
    return place
  }
}

extension RowState {
  fileprivate var isCard: Bool { metrics.isGrouped && look.part == nil }

  /// The rows of a card share its corners.
  fileprivate var outline: UnevenRoundedRectangle {
    let isAlone: Bool = !isCard || metrics.spacing > 0
    let top: CGFloat = isAlone || place.isFirst ? metrics.cornerRadius : 0
    let bottom: CGFloat = isAlone || place.isLast ? metrics.cornerRadius : 0
    return UnevenRoundedRectangle(
      topLeadingRadius: top, bottomLeadingRadius: bottom, bottomTrailingRadius: bottom, topTrailingRadius: top)
  }

  fileprivate var topLine: Separator? {
    guard look.part == nil, place.isFirst else { return nil }
    let separator: Separator = look.sectionSeparators.top.joined(with: look.separators.top)
    return separator.isShown ?? (metrics.kind == .grouped) ? separator : nil
  }

  fileprivate var bottomLine: Separator? {
    guard look.part == nil, !(isSelected && metrics.isInset) else { return nil }
    let separator: Separator = look.separators.bottom.joined(
      with: place.isLast ? look.sectionSeparators.bottom : separatorBelow)
    let isUsuallyShown: Bool = metrics.hasSeparators && !(place.isLast && metrics.kind == .insetGrouped)
    return separator.isShown ?? isUsuallyShown ? separator : nil
  }
}
