import Foundation
import TrellisCore

extension LookMetrics {
  /// Containers that arrange a few views.
  struct Groups: Sendable {
    /// Between the controls of a `ControlGroup`.
    var controlSpacing: CGFloat
    /// Between the header of a disclosure group and its content.
    var disclosureSpacing: CGFloat
    /// Before the content of a disclosure group. With none, the content is centred.
    var disclosureIndent: CGFloat?
    /// Between the label, the description and the actions of a `ContentUnavailableView`.
    var unavailableSpacing: CGFloat
    /// Under the icon of a `ContentUnavailableView`.
    var unavailableIconSpacing: CGFloat
    /// Above each action of a `ContentUnavailableView`, besides the spacing.
    var unavailableActionMargin: CGFloat
  }

  /// Split views.
  struct Splits: Sendable {
    /// How far to either side of the divider between two panes a drag may start.
    var dividerReach: CGFloat
    /// Of the strip at the end of a navigation column by which it is resized.
    var columnGripWidth: CGFloat
    var sidebarBackground: AnyShapeStyle
  }

  /// The pages of a navigation stack or a tab view.
  struct Pages: Sendable {
    /// What hides the views behind a page, or `nil` if they show through.
    var background: AnyShapeStyle?
    /// The fill of a bar whose background is visible, unless the app gives one.
    var barFill: AnyShapeStyle
    /// Whether a bar's fill and rule show when the app says nothing about them.
    var barBackgroundVisibility: Visibility
    /// Of the arrow of the back button.
    var backArrowSize: ControlSize
    /// On either side of that arrow.
    var backArrowPadding: CGFloat
  }

  /// The bar of a tab view.
  struct Tabs: Sendable {
    /// With the rule above it.
    var barHeight: CGFloat
    /// Of the row of buttons under the rule.
    var buttonRowHeight: CGFloat
    /// Of the row of dots under pages.
    var dotRowHeight: CGFloat
    /// The fill of the bar unless the app gives one, or `nil` if the bar is never filled.
    var barFill: AnyShapeStyle?
  }
}
