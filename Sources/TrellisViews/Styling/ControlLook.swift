import Foundation
import TrellisCore

/// The look, with all else that a control's appearance takes from the environment, so that it needs one attribute.
struct ControlLook: Equatable, BasicEnvironmentValue {
  let base: Look
  /// The size of a control's parts, beside the regular one.
  let scale: CGFloat
  let isEnabled: Bool
  let showsFocus: Bool
  let hidesLabels: Bool
  let rowKind: RowKind?
  /// In a form with columns, a label says where it ends.
  let isInColumns: Bool

  // These lend the tables, which a getter would copy whole for the sake of one entry.
  var metrics: LookMetrics { _read { yield base.metrics } }
  var styles: LookStyles { _read { yield base.styles } }
  var behavior: LookBehavior { base.behavior }

  /// In a row of a form or a list, a control fills the width, with its label at the leading edge.
  var isInRow: Bool { rowKind != nil }
  /// Whether a field has its label beside it.
  var captionsFields: Bool { !hidesLabels && (isInColumns || rowKind == .form && behavior.labelsFieldsInForms) }
  /// Between a control and its label.
  var gap: CGFloat { metrics.controls.gap }
  var opacity: Double { isEnabled ? 1 : 0.4 }
  /// Whether a control fills the width, with its label at the leading edge.
  var spreadsLabel: Bool { (isInRow || behavior.controlsFillWidth) && !hidesLabels }

  func scaled(_ length: CGFloat) -> CGFloat { (length * scale).rounded() }
}

extension EnvironmentValues {
  var controlLook: ControlLook {
    let look: Look = look
    return ControlLook(
      base: look, scale: look.behavior.followsControlSize ? controlSize.scale : 1, isEnabled: isEnabled,
      showsFocus: isFocusEffectEnabled, hidesLabels: hidesLabels, rowKind: rowKind, isInColumns: isInColumns)
  }
}

extension View {
  /// Lets a tall control reach into the insets of its row, which then stays as high as a row of text.
  func overhangingRow(_ look: ControlLook) -> some View {
    padding(.vertical, look.isInRow ? -look.metrics.controls.rowOverhang : 0)
  }

  /// Adds the width of a look's padding at each side, and its height at the top and the bottom.
  func padding(_ size: CGSize) -> some View {
    padding(EdgeInsets(top: size.height, leading: size.width, bottom: size.height, trailing: size.width))
  }
}
