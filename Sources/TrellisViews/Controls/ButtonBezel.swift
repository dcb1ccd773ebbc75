import TrellisCore

/// What lies behind a button's label where there are pixels: a raised key, lit from above.
struct ButtonBezel {
  @Environment(\.colorScheme) private var scheme: ColorScheme
}

extension ButtonBezel: View, BuiltInView {
  // The edge stands in for a shadow, which would cost a blur for every button.
  var body: some View {
    RoundedRectangle(cornerRadius: 5)
      .fill(
        scheme == .dark
          ? gradient(Color(white: 1, opacity: 0.2), Color(white: 1, opacity: 0.16))
          : gradient(.white, Color(white: 0.965))
      )
      .strokeBorder(
        scheme == .dark
          ? gradient(Color(white: 1, opacity: 0.14), Color(white: 1, opacity: 0.02))
          : gradient(Color(white: 0, opacity: 0.14), Color(white: 0, opacity: 0.26)))
  }

  private func gradient(_ top: Color, _ bottom: Color) -> LinearGradient {
    LinearGradient(colors: [top, bottom], startPoint: .top, endPoint: .bottom)
  }
}
