import TrellisCore

extension ShapeStyle where Self == AnyShapeStyle {
  /// The faint fill of a key that is not raised.
  static var flatKey: AnyShapeStyle { AnyShapeStyle(.fill.opacity(0.6)) }
}
