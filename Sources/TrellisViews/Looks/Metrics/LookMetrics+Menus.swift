import Foundation
import TrellisCore

extension LookMetrics {
  /// Open menus, and the buttons that open them.
  struct Menus: Sendable {
    /// How the current item is marked.
    enum Highlight: Equatable {
      case tint(opacity: Double, cornerRadius: CGFloat)
      /// An item whose submenu is open is bold instead, since the focus has moved into that.
      case focusEffect
    }

    /// Between the button for a menu's primary action and the one that opens the menu.
    var splitButtonSpacing: CGFloat
    var minimumWidth: CGFloat
    /// Around all the items.
    var padding: CGFloat
    var cornerRadius: CGFloat
    var minimumItemHeight: CGFloat
    /// The room for a tick, before an item's label.
    var itemIndent: CGFloat
    /// After an item's shortcut or arrow.
    var itemTrailingPadding: CGFloat
    /// The least between an item's label and its shortcut.
    var shortcutSpacing: CGFloat
    /// Above and below a heading or a divider.
    var headingPadding: CGFloat
    var highlight: Highlight
    /// From the top trailing corner of an item to its submenu.
    var submenuOffset: CGSize
  }

  /// The menus along the top of a window.
  struct MenuBar: Sendable {
    var background: AnyShapeStyle
    /// Around all the titles.
    var padding: CGSize
    /// Around each title.
    var titlePadding: CGSize
    /// Of the fill behind the title of the open menu.
    var titleCornerRadius: CGFloat
    /// What is written at the end of the bar to say how to open it, if anything.
    var keyHint: String?
  }
}
