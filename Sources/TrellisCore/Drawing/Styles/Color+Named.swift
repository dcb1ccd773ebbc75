extension Color {
  public static let red: Color = Color(system: .red)
  public static let orange: Color = Color(system: .orange)
  public static let yellow: Color = Color(system: .yellow)
  public static let green: Color = Color(system: .green)
  public static let mint: Color = Color(system: .mint)
  public static let teal: Color = Color(system: .teal)
  public static let cyan: Color = Color(system: .cyan)
  public static let blue: Color = Color(system: .blue)
  public static let indigo: Color = Color(system: .indigo)
  public static let purple: Color = Color(system: .purple)
  public static let pink: Color = Color(system: .pink)
  public static let brown: Color = Color(system: .brown)
  public static let gray: Color = Color(system: .gray)
  public static let white: Color = Color(white: 1)
  public static let black: Color = Color(white: 0)
  public static let clear: Color = Color(white: 0, opacity: 0)

  /// The default colour of content.
  public static let primary: Color = Color(system: .primary)
  /// The colour of less important content.
  public static let secondary: Color = Color(system: .secondary)
  /// The colour that draws attention to controls.
  public static var accentColor: Color { Color(system: .accent) }
}

extension ShapeStyle where Self == Color {
  public static var red: Color { Color.red }
  public static var orange: Color { Color.orange }
  public static var yellow: Color { Color.yellow }
  public static var green: Color { Color.green }
  public static var mint: Color { Color.mint }
  public static var teal: Color { Color.teal }
  public static var cyan: Color { Color.cyan }
  public static var blue: Color { Color.blue }
  public static var indigo: Color { Color.indigo }
  public static var purple: Color { Color.purple }
  public static var pink: Color { Color.pink }
  public static var brown: Color { Color.brown }
  public static var gray: Color { Color.gray }
  public static var white: Color { Color.white }
  public static var black: Color { Color.black }
  public static var clear: Color { Color.clear }
}
