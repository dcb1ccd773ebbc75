import Foundation
import TrellisCore

/// What lies behind a row. A selection is a translucent fill of the tint, on which text of any colour stays readable.
@MainActor
struct RowBackdrop {
  let state: RowState
  let isHovered: Bool
  let hasCursor: Bool

  var scheme: ColorScheme { state.scheme }

  /// The fill of a selected row in a list that has the focus.
  var activeFill: AnyShapeStyle { AnyShapeStyle(.tint.opacity(scheme == .dark ? 0.45 : 0.28)) }

  /// The fill that shows that the row is selected, under the pointer or shaded, if it is any of these.
  var fill: AnyShapeStyle? {
    let isDark: Bool = scheme == .dark
    if state.isActive { return activeFill }
    if state.isSelected { return AnyShapeStyle(Color.primary.opacity(isDark ? 0.17 : 0.12)) }
    let layers: Int =
      (isHovered && state.isClickable ? 1 : 0) + (state.isShaded && state.look.background == nil ? 1 : 0)
    return layers == 0 ? nil : AnyShapeStyle(Color.primary.opacity(Double(layers) * (isDark ? 0.06 : 0.045)))
  }
}
