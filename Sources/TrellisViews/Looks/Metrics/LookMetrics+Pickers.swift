import Foundation
import TrellisCore

extension LookMetrics {
  /// Pickers of options, dates and times.
  struct Pickers: Sendable {
    /// At the regular control size.
    var segmentHeight: CGFloat
    /// Between radio buttons.
    var radioSpacing: CGFloat
    /// Between the label, the calendar and the time of a graphical date picker.
    var dateSpacing: CGFloat
    /// Between a time and its AM or PM.
    var periodSpacing: CGFloat
    var wheel: Wheel
  }

  /// A picker in the wheel style.
  struct Wheel: Sendable {
    var height: CGFloat
    var rowHeight: CGFloat
    /// Of the band behind the chosen option.
    var bandCornerRadius: CGFloat
    var bandStyle: AnyShapeStyle
  }

  /// The calendar of a date picker.
  struct Month: Sendable {
    enum FocusMark {
      case focusEffect, underline
    }

    /// The room for each day.
    var daySize: CGSize
    /// Between that room and the fill of the chosen day.
    var dayMargin: CGSize
    var dayCornerRadius: CGFloat
    /// The width in which a day's number is aligned to the end, or `nil` to centre it.
    var numberWidth: CGFloat?
    /// How the chosen day shows that the calendar has the focus.
    var focusMark: FocusMark
    /// Between the title, the names of the weekdays and the days.
    var spacing: CGFloat
    /// Before the name of the month.
    var titleIndent: CGFloat
    /// Between the buttons that turn to another month.
    var buttonSpacing: CGFloat
    var buttonHeight: CGFloat
    /// Around a calendar in a popover.
    var popoverPadding: CGFloat
  }

  /// The popover of a colour picker.
  struct Palette: Sendable {
    var padding: CGFloat
    /// Between the swatches and each slider.
    var spacing: CGFloat
    var swatchHeight: CGFloat
    var hoveredSwatchOpacity: Double
    /// What is written on the swatch that has the pointer or the focus, if anything.
    var activeSwatchGlyph: String?
  }
}
