import Foundation
import TrellisCore

/// What lies behind a row. A selection is a wash of the tint, on which text of any colour stays readable.
struct RowBackdrop: View, BuiltInView {
  let state: RowState
  let isHovered: Bool
  let hasCursor: Bool
  @Environment(\.colorScheme) var scheme: ColorScheme

  private var metrics: ListMetrics { state.metrics }
  private var isCard: Bool { metrics.isGrouped && !metrics.isCells && state.look.part == nil }

  var body: some View {
    if let background: AnyView = state.look.background {
      Color.clear.overlay(background).clipShape(isCard ? outline : UnevenRoundedRectangle())
    } else if isCard {
      outline.fill(cardColour)
    }
    if let wash: AnyShapeStyle = wash { outline.fill(wash) }
    if !metrics.isCells {
      // A lone selected row shows well enough where the keys are.
      if hasCursor, !state.isClicked, !state.isActive || state.hasTick { outline.strokeBorder(.tint, lineWidth: 1.5) }
      if let separator: Separator = topLine { line(separator, at: .top) }
      if let separator: Separator = bottomLine { line(separator, at: .bottom) }
      if let edge: VerticalEdge = state.dropEdge {
        Capsule().fill(.tint).frame(height: 2).frame(maxHeight: .infinity, alignment: edge == .top ? .top : .bottom)
      }
    }
  }

  private var cardColour: AnyShapeStyle {
    // With nothing drawn behind it, a white card would not show. A phone's app draws something there.
    scheme == .light && (metrics.options.showsBackground || metrics.isPhone)
      ? AnyShapeStyle(.windowBackground) : AnyShapeStyle(.background.secondary)
  }

  private var wash: AnyShapeStyle? {
    let isDark: Bool = scheme == .dark
    if metrics.isCells, hasCursor, state.swipe == nil { return nil }
    if state.isActive || metrics.isCells && state.dropEdge != nil {
      return AnyShapeStyle(.tint.opacity(isDark ? 0.45 : 0.28))
    }
    if state.isSelected { return AnyShapeStyle(Color.primary.opacity(isDark ? 0.17 : 0.12)) }
    let layers: Int =
      (isHovered && state.isClickable ? 1 : 0) + (state.isShaded && state.look.background == nil ? 1 : 0)
    return layers == 0 ? nil : AnyShapeStyle(Color.primary.opacity(Double(layers) * (isDark ? 0.06 : 0.045)))
  }

  /// The rows of a card share its corners.
  private var outline: UnevenRoundedRectangle {
    let radius: CGFloat = metrics.cornerRadius
    let isAlone: Bool = !isCard || metrics.spacing > 0
    let (top, bottom): (CGFloat, CGFloat) = (
      isAlone || state.place.isFirst ? radius : 0, isAlone || state.place.isLast ? radius : 0
    )
    return UnevenRoundedRectangle(
      topLeadingRadius: top, bottomLeadingRadius: bottom, bottomTrailingRadius: bottom, topTrailingRadius: top)
  }

  private var topLine: Separator? {
    guard state.look.part == nil, state.place.isFirst else { return nil }
    let separator: Separator = state.look.sectionSeparators.top.joined(with: state.look.separators.top)
    return separator.isShown ?? (metrics.kind == .grouped) ? separator : nil
  }

  private var bottomLine: Separator? {
    guard state.look.part == nil, !(state.isSelected && metrics.isInset) else { return nil }
    let isLast: Bool = state.place.isLast
    let separator: Separator = state.look.separators.bottom.joined(
      with: isLast ? state.look.sectionSeparators.bottom : state.separatorBelow)
    return separator.isShown ?? (metrics.hasSeparators && !(isLast && metrics.kind == .insetGrouped)) ? separator : nil
  }

  private func line(_ separator: Separator, at alignment: Alignment) -> some View {
    let isWhole: Bool = metrics.kind == .grouped && (alignment == .top || state.place.isLast)
    let insets: EdgeInsets = isWhole ? EdgeInsets() : metrics.insets(of: state.look)
    return Rectangle().fill(separator.tint ?? Color.primary.opacity(scheme == .dark ? 0.1 : 0.08))
      .frame(height: 1)
      .padding(EdgeInsets(top: 0, leading: insets.leading, bottom: 0, trailing: metrics.isPhone ? 0 : insets.trailing))
      .frame(maxHeight: .infinity, alignment: alignment)
  }
}
