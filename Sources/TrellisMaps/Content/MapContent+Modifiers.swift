import SwiftUI

/// Whether a figure is drawn over the names on a map. Here it always is.
public enum MKOverlayLevel: Int, Sendable {
  case aboveRoads, aboveLabels
}

/// How the details of a selected place are shown. They come from Apple's server, so there are none.
public enum MapItemDetailSelectionAccessoryStyle: Sendable {
  case automatic, callout, caption, sheet
}

// As with views, the innermost modifier wins.
extension MapContent {
  public func tag(_ tag: some Hashable) -> some MapContent { changed { $0.tags.insert(tag, at: 0) } }
  public func tint(_ tint: some ShapeStyle) -> some MapContent { changed { $0.tint = $0.tint ?? AnyShapeStyle(tint) } }
  public func annotationTitles(_ visibility: Visibility) -> some MapContent {
    changed { $0.titles = $0.titles ?? visibility }
  }
  public func foregroundStyle(_ content: some ShapeStyle) -> some MapContent {
    changed { $0.fill = $0.fill ?? AnyShapeStyle(content) }
  }
  public func strokeStyle(style: StrokeStyle) -> some MapContent {
    changed { $0.strokeStyle = $0.strokeStyle ?? style }
  }
  public func stroke(lineWidth: CGFloat = 1) -> some MapContent {
    strokeStyle(style: StrokeStyle(lineWidth: lineWidth))
  }

  public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1) -> some MapContent {
    stroke(content, style: StrokeStyle(lineWidth: lineWidth, lineCap: .round, lineJoin: .round))
  }

  public func stroke(_ content: some ShapeStyle, style: StrokeStyle) -> some MapContent {
    changed { $0.stroke = $0.stroke ?? AnyShapeStyle(content) }.strokeStyle(style: style)
  }

  /// Accepted, with no meaning here: no pin has a subtitle.
  public func annotationSubtitles(_ visibility: Visibility) -> some MapContent { self }

  /// Accepted, with no meaning here.
  public func mapOverlayLevel(level: MKOverlayLevel) -> some MapContent { self }

  /// Accepted, with no meaning here.
  public func mapItemDetailSelectionAccessory(_ style: MapItemDetailSelectionAccessoryStyle? = .automatic)
    -> some MapContent
  { self }
}
