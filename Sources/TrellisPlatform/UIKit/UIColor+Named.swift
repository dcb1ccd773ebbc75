import TrellisCore

// Fixed colours.
extension UIColor {
  public static let black: UIColor = named("black")
  public static let darkGray: UIColor = named("darkGray")
  public static let gray: UIColor = named("gray")
  public static let lightGray: UIColor = named("lightGray")
  public static let white: UIColor = named("white")
  public static let clear: UIColor = named("clear")
  public static let red: UIColor = named("red")
  public static let green: UIColor = named("green")
  public static let blue: UIColor = named("blue")
  public static let cyan: UIColor = named("cyan")
  public static let yellow: UIColor = named("yellow")
  public static let magenta: UIColor = named("magenta")
  public static let orange: UIColor = named("orange")
  public static let purple: UIColor = named("purple")
  public static let brown: UIColor = named("brown")
}

// Hues that follow the scheme.
extension UIColor {
  public static let systemRed: UIColor = named("systemRed")
  public static let systemOrange: UIColor = named("systemOrange")
  public static let systemYellow: UIColor = named("systemYellow")
  public static let systemGreen: UIColor = named("systemGreen")
  public static let systemMint: UIColor = named("systemMint")
  public static let systemTeal: UIColor = named("systemTeal")
  public static let systemCyan: UIColor = named("systemCyan")
  public static let systemBlue: UIColor = named("systemBlue")
  public static let systemIndigo: UIColor = named("systemIndigo")
  public static let systemPurple: UIColor = named("systemPurple")
  public static let systemPink: UIColor = named("systemPink")
  public static let systemBrown: UIColor = named("systemBrown")
  public static let systemGray: UIColor = named("systemGray")
  public static let systemGray2: UIColor = named("systemGray2")
  public static let systemGray3: UIColor = named("systemGray3")
  public static let systemGray4: UIColor = named("systemGray4")
  public static let systemGray5: UIColor = named("systemGray5")
  public static let systemGray6: UIColor = named("systemGray6")
}

// UIKit's colours for parts of an interface.
extension UIColor {
  public static let label: UIColor = named("label")
  public static let secondaryLabel: UIColor = named("secondaryLabel")
  public static let tertiaryLabel: UIColor = named("tertiaryLabel")
  public static let quaternaryLabel: UIColor = named("quaternaryLabel")
  public static let placeholderText: UIColor = named("placeholderText")
  public static let link: UIColor = named("link")
  public static let lightText: UIColor = named("lightText")
  public static let darkText: UIColor = named("darkText")
  public static let separator: UIColor = named("separator")
  public static let opaqueSeparator: UIColor = named("opaqueSeparator")
  public static let tintColor: UIColor = named("tintColor")
  public static let systemBackground: UIColor = named("systemBackground")
  public static let secondarySystemBackground: UIColor = named("secondarySystemBackground")
  public static let tertiarySystemBackground: UIColor = named("tertiarySystemBackground")
  public static let systemGroupedBackground: UIColor = named("systemGroupedBackground")
  public static let secondarySystemGroupedBackground: UIColor = named("secondarySystemGroupedBackground")
  public static let tertiarySystemGroupedBackground: UIColor = named("tertiarySystemGroupedBackground")
  public static let systemFill: UIColor = named("systemFill")
  public static let secondarySystemFill: UIColor = named("secondarySystemFill")
  public static let tertiarySystemFill: UIColor = named("tertiarySystemFill")
  public static let quaternarySystemFill: UIColor = named("quaternarySystemFill")
}

// AppKit's.
extension UIColor {
  public static let labelColor: UIColor = named("labelColor")
  public static let secondaryLabelColor: UIColor = named("secondaryLabelColor")
  public static let tertiaryLabelColor: UIColor = named("tertiaryLabelColor")
  public static let quaternaryLabelColor: UIColor = named("quaternaryLabelColor")
  public static let textColor: UIColor = named("textColor")
  public static let placeholderTextColor: UIColor = named("placeholderTextColor")
  public static let controlTextColor: UIColor = named("controlTextColor")
  public static let disabledControlTextColor: UIColor = named("disabledControlTextColor")
  public static let headerTextColor: UIColor = named("headerTextColor")
  public static let selectedTextColor: UIColor = named("selectedTextColor")
  public static let linkColor: UIColor = named("linkColor")
  public static let separatorColor: UIColor = named("separatorColor")
  public static let gridColor: UIColor = named("gridColor")
  public static let windowBackgroundColor: UIColor = named("windowBackgroundColor")
  public static let controlBackgroundColor: UIColor = named("controlBackgroundColor")
  public static let textBackgroundColor: UIColor = named("textBackgroundColor")
  public static let underPageBackgroundColor: UIColor = named("underPageBackgroundColor")
  public static let controlColor: UIColor = named("controlColor")
  public static let controlAccentColor: UIColor = named("controlAccentColor")
  public static let selectedControlColor: UIColor = named("selectedControlColor")
  public static let selectedContentBackgroundColor: UIColor = named("selectedContentBackgroundColor")
  public static let unemphasizedSelectedContentBackgroundColor: UIColor = named(
    "unemphasizedSelectedContentBackgroundColor")
  public static let selectedTextBackgroundColor: UIColor = named("selectedTextBackgroundColor")
  public static let keyboardFocusIndicatorColor: UIColor = named("keyboardFocusIndicatorColor")
  public static let shadowColor: UIColor = named("shadowColor")
  public static let highlightColor: UIColor = named("highlightColor")
}

extension UIColor {
  private static func named(_ name: String) -> UIColor {
    guard let color: Color = Color(platformName: name) else { preconditionFailure("\(name) is not in the table.") }
    return UIColor(color)
  }
}
