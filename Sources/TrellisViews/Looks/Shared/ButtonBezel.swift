import Foundation
import TrellisCore

/// What lies behind a button's label where there are pixels: a raised key, lit from above.
struct ButtonBezel {
  /// `nil` for the usual colour.
  let fill: AnyShapeStyle?
  let isHovered: Bool
  /// `nil` for that of the environment's border shape.
  var cornerRadius: CGFloat? = 5
  @Environment(\.buttonBorderShape) var shape: ButtonBorderShape
  @Environment(\.colorScheme) var scheme: ColorScheme
}

extension ButtonBezel: View, BuiltInView {
  // The edge stands in for a shadow, which would cost a blur for every button.
  var body: some View {
    let key: RoundedRectangle = RoundedRectangle(cornerRadius: cornerRadius ?? shape.cornerRadius ?? 5)
    key.fill(fill ?? AnyShapeStyle(face))
      .strokeBorder(
        scheme == .dark
          ? gradient(Color(white: 1, opacity: 0.14), Color(white: 1, opacity: 0.02))
          : gradient(Color(white: 0, opacity: 0.14), Color(white: 0, opacity: 0.26))
      )
      .overlay { if isHovered { key.fill(Color.primary.opacity(0.07)) } }
  }

  private var face: LinearGradient {
    scheme == .dark
      ? gradient(Color(white: 1, opacity: 0.2), Color(white: 1, opacity: 0.16)) : gradient(.white, Color(white: 0.965))
  }

  private func gradient(_ top: Color, _ bottom: Color) -> LinearGradient {
    LinearGradient(colors: [top, bottom], startPoint: .top, endPoint: .bottom)
  }
}
