import Foundation

/// The measurements and idiom that built-in views take from their host.
package struct Theme: Equatable, Sendable {
  package enum Idiom: Sendable {
    /// Anything can be drawn anywhere.
    case pixels
    /// The surface is a grid of character cells.
    case cells
  }

  package var idiom: Idiom
  /// The default gap between neighbours in a stack.
  package var spacing: CGSize
  /// The default vertical gap between text and a view that is not text.
  package var spacingBesideText: TextGaps
  /// The inset of `padding()` on each edge.
  package var padding: CGFloat
  /// The default minimum length of a `Spacer` along each axis.
  package var spacerMinimum: CGSize
  /// The width of a vertical `Divider` and the height of a horizontal one.
  package var dividerThickness: CGSize
  /// Whether built-in views take the defaults that an app for a phone counts on.
  package var isPhone: Bool = false
  /// How much larger than usual the user wants text. Fonts of a fixed size do not follow it.
  package var textScale: Float = 1
  /// The size of a window whose app asks for none.
  package var windowSize: CGSize = CGSize(width: 900, height: 600)
  /// Whether a window is never smaller than its views can be.
  var growsToFitContent: Bool = true
  /// Whether a drag on a scroll view's content moves it.
  var scrollsByDragging: Bool = false
  /// Whether a page shows through the bars above and below it.
  var showsContentUnderBars: Bool = false

  /// The size of a terminal's cell, in points.
  package static let cellSize: CGSize = CGSize(width: 8, height: 16)

  package static let desktop: Theme = Theme(
    idiom: .pixels,
    spacing: CGSize(width: 8, height: 8),
    spacingBesideText: TextGaps(above: 8, below: 8),
    padding: 16,
    spacerMinimum: CGSize(width: 8, height: 8),
    dividerThickness: CGSize(width: 1, height: 1)
  )

  package static let phone: Theme = {
    var theme: Theme = .desktop
    theme.isPhone = true
    theme.windowSize = CGSize(width: 402, height: 780)
    // A phone's screen never grows, and its apps count on what overflows being cut off.
    theme.growsToFitContent = false
    theme.scrollsByDragging = true
    theme.showsContentUnderBars = true
    return theme
  }()

  /// For this program's windows. Its Info.plist says what it was written for.
  package static let window: Theme =
    Bundle.main.object(forInfoDictionaryKey: "LSRequiresIPhoneOS") as? Bool == true ? .phone : .desktopWithRealFonts

  package static let desktopWithRealFonts: Theme = {
    var theme: Theme = .desktop
    theme.spacingBesideText = .forRealFonts
    return theme
  }()

  /// Rows are scarce in a terminal, so text and spacers claim no blank ones.
  package static let terminal: Theme = Theme(
    idiom: .cells,
    spacing: cellSize,
    spacingBesideText: TextGaps(above: 0, below: 0),
    padding: 16,
    spacerMinimum: CGSize(width: cellSize.width, height: 0),
    dividerThickness: cellSize
  )
}

/// The default gaps between a text and something else in a column.
package struct TextGaps: Equatable, Sendable {
  /// As recorded on a Mac in the default font. They make up for the room that a real font leaves around its letters.
  static let forRealFonts: TextGaps = TextGaps(above: 4.74, below: 8.15)

  let above: CGFloat
  let below: CGFloat
}
