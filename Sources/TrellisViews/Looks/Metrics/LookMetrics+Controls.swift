import Foundation
import TrellisCore

extension LookMetrics {
  /// What is common to all controls.
  struct Controls: Sendable {
    /// Between a control and its label, and between the parts of a label.
    var gap: CGFloat
    /// The cells to which rows and columns must keep, or `nil` if they may start anywhere.
    var grid: CGSize?
    /// How far a tall control reaches into the insets of its row, so that the row stays as high as one of text.
    var rowOverhang: CGFloat
    /// Of the preview that follows the pointer in a drag.
    var dragPreviewOpacity: Double
    /// The line around a pane of glass.
    var glassEdge: AnyShapeStyle

    /// The widths and heights of columns and panes are multiples of this.
    var unit: CGSize { grid ?? CGSize(width: 1, height: 1) }
  }

  /// Sliders, progress views and gauges, at the regular control size.
  struct Indicators: Sendable {
    var knobWidth: CGFloat
    var sliderHeight: CGFloat
    /// Of the bar of a progress view or a gauge.
    var barHeight: CGFloat
    /// Between a bar or a ring and the labels above and below it.
    var labelSpacing: CGFloat
    /// Above and below the bar of a progress view. It takes the place of the space for the labels.
    var progressMargin: CGFloat?
    /// Of a circular progress view of the regular size, and of a smaller one.
    var spinnerDiameters: (regular: CGFloat, small: CGFloat)
    /// The colour of the label under a circular progress view.
    var spinnerLabelStyle: AnyShapeStyle
    /// Of a circular gauge.
    var gaugeDiameter: CGFloat
    /// Whether a circular gauge has its value inside. If not, the ring stands in line with the labels of its ends.
    var gaugeHoldsValue: Bool
  }

  /// Text fields and editors.
  struct Fields: Sendable {
    var placeholderOpacity: Double
    var hoveredPlaceholderOpacity: Double
    /// Around the text of a `TextEditor`.
    var editorInsets: EdgeInsets
  }

  /// A search field and its suggestions.
  struct Search: Sendable {
    /// The name of the symbol before the text, if there is one.
    var symbol: String?
    /// Around the symbol and the text.
    var padding: CGSize
    /// Between the field, the scopes and each suggestion.
    var spacing: CGFloat
    /// Between a suggestion and its focus ring.
    var suggestionMargin: CGFloat
  }
}
