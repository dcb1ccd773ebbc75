import Foundation
import TrellisCore

/// Draws the parts of pickers.
@MainActor
protocol PickerDrawing: Sendable {
  /// The key on which a picker shows a date, a time or another value.
  func well(around content: some View, isHovered: Bool, in look: ControlLook) -> any View
  /// The chosen option of a picker that opens a menu. It is prominent unless it is only the value of a form's row.
  func popUp(showing value: some View, isProminent: Bool, isHovered: Bool, in look: ControlLook) -> any View
  /// The strip that holds the segments of a segmented picker.
  func strip(of segments: some View) -> any View
  /// On either side of a segment's label.
  func segmentPadding(in look: ControlLook) -> CGFloat
  func segmentBackground(isChosen: Bool, isHovered: Bool) -> any View
  /// The chosen colour of a colour picker.
  func colorWell(_ color: Color, isHovered: Bool, in look: ControlLook) -> any View
  /// A sample of a colour, which takes the size that it is offered.
  func swatch(_ color: Color) -> any View
}
