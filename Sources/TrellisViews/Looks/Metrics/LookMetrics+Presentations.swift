import Foundation
import TrellisCore

extension LookMetrics {
  /// Sheets, dialogs, popovers and tips.
  struct Presentations: Sendable {
    /// What covers the window behind something modal.
    var dimming: AnyShapeStyle
    /// Between a view and its popover or its tip.
    var anchorGap: CGFloat
    /// Around the text of a tip.
    var tipPadding: CGSize
  }

  /// The dialog that imports and exports files.
  struct Files: Sendable {
    var padding: CGFloat
    /// Between the path, the name, the list and the buttons.
    var spacing: CGFloat
    /// Between the name of an entry and its symbol or suffix.
    var entrySpacing: CGFloat
    /// The name of the symbol before a file, if there is one.
    var fileSymbol: String?
    /// The name of the symbol before a folder, if there is one.
    var folderSymbol: String?
    /// What is written after the name of a folder, if anything.
    var folderSuffix: String?
  }
}
