/// A colour ready to draw: sRGB components from 0 to 1, not premultiplied.
package struct ResolvedColor: Hashable, Sendable {
  /// What a colour stands for, so that a terminal can use the user's own palette.
  package enum Role: Sendable {
    case literal
    /// The default colour of content.
    case primary
    /// A quieter form of the default colour.
    case secondary
    /// The default colour behind content.
    case background
  }

  package var red: Float
  package var green: Float
  package var blue: Float
  package var opacity: Float
  package var role: Role

  package init(red: Float, green: Float, blue: Float, opacity: Float = 1, role: Role = .literal) {
    self.red = red
    self.green = green
    self.blue = blue
    self.opacity = opacity
    self.role = role
  }

  init(hex: Int, role: Role = .literal) {
    self.init(
      red: Float(hex >> 16) / 255, green: Float(hex >> 8 & 0xFF) / 255, blue: Float(hex & 0xFF) / 255, role: role)
  }

  /// The same colour with its opacity multiplied by `factor`.
  package func opacity(_ factor: Float) -> ResolvedColor {
    ResolvedColor(red: red, green: green, blue: blue, opacity: unit(Double(opacity * factor)), role: role)
  }
}

/// Clamps to the range from 0 to 1, with NaN as 0.
package func unit(_ value: Double) -> Float {
  value > 0 ? Float(min(value, 1)) : 0
}
