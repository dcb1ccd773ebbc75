import Foundation
import TrellisCore

/// The sizes of controls of the regular size, where there are pixels.
struct ControlMetrics {
  let lever: CGSize
  /// Between the edge of a switch and its knob.
  let leverInset: CGFloat
  let knob: CGFloat
  let sliderHeight: CGFloat
  let progressThickness: CGFloat
  let segmentHeight: CGFloat
  /// Around the text of a field that has a border, and the value on a picker's key.
  let fieldPadding: CGSize
  let wellPadding: CGSize
  let tick: CGFloat
  let arrow: CGFloat
  let arrowPen: CGFloat
  let menuItemHeight: CGFloat
  let menuCornerRadius: CGFloat
  /// Of a calendar.
  let day: CGSize
  let dayCornerRadius: CGFloat

  static let desktop: ControlMetrics = ControlMetrics(
    lever: CGSize(width: 32, height: 18), leverInset: 1, knob: 16, sliderHeight: 20, progressThickness: 6,
    segmentHeight: 20, fieldPadding: CGSize(width: 6, height: 3), wellPadding: CGSize(width: 8, height: 2), tick: 15,
    arrow: 10, arrowPen: 1.6, menuItemHeight: 24, menuCornerRadius: 8, day: CGSize(width: 30, height: 26),
    dayCornerRadius: 6)

  static let phone: ControlMetrics = ControlMetrics(
    lever: CGSize(width: 51, height: 31), leverInset: 2, knob: 27, sliderHeight: 31, progressThickness: 4,
    segmentHeight: 28, fieldPadding: CGSize(width: 7, height: 6.5), wellPadding: CGSize(width: 11, height: 6.5),
    tick: 22, arrow: 14, arrowPen: 2, menuItemHeight: 40, menuCornerRadius: 13, day: CGSize(width: 44, height: 42),
    dayCornerRadius: 20)
}

extension ControlLook {
  /// The padding of a control of some size, which grows as if it were around a line of 16 points.
  func padding(_ regular: CGSize) -> EdgeInsets {
    let end: CGFloat = isPhone ? regular.height * scale : max(0, scaled(16 + 2 * regular.height) - 16) / 2
    return EdgeInsets(top: end, leading: scaled(regular.width), bottom: end, trailing: scaled(regular.width))
  }
}

extension View {
  /// Lets a phone's control reach into the insets of its row, which then stays as high as a row of text.
  func overhangingRow(_ look: ControlLook) -> some View { padding(.vertical, look.isPhone && look.isInRow ? -6 : 0) }
}

extension ShapeStyle where Self == AnyShapeStyle {
  /// What lies behind a phone's steppers, segments, dates and search fields.
  static var phoneWell: AnyShapeStyle { AnyShapeStyle(.fill.opacity(0.6)) }
}
