import TrellisGraph

/// A colour for each scheme. A `Color` holds only a pair's number, so that it stays small and plain.
struct ColorPair: Hashable, Sendable {
  private static let known: Locked<(pairs: [ColorPair], numbers: [ColorPair: Int32])> = Locked(([], [:]))

  let light: Color
  let dark: Color

  static func color(number: Int32, in scheme: ColorScheme) -> Color {
    let pair: ColorPair = known.withValue { $0.pairs[Int(number)] }
    return scheme == .dark ? pair.dark : pair.light
  }

  fileprivate var number: Int32 {
    Self.known.withValue { known in
      if let number: Int32 = known.numbers[self] { return number }
      known.numbers[self] = Int32(known.pairs.count)
      known.pairs.append(self)
      return Int32(known.pairs.count - 1)
    }
  }
}

extension Color {
  package init(light: Color, dark: Color) {
    self = light == dark ? light : Color(system: .pair(ColorPair(light: light, dark: dark).number))
  }
}
