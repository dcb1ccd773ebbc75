import Foundation
import TrellisCore

extension LookMetrics {
  /// Lists and grouped forms.
  struct Lists: Sendable {
    /// The rows of one style of list.
    struct Rows: Sendable {
      var minimumHeight: CGFloat
      /// Around a row's content, inside its background.
      var padding: CGSize
      /// Around all the rows, outside their backgrounds.
      var margin: CGSize
      var sectionSpacing: CGFloat
      var cornerRadius: CGFloat
    }

    /// The font and the colour of a header or a footer.
    struct Caption: Sendable {
      var font: Font
      var style: HierarchicalShapeStyle
    }

    /// The room for the icons of labels, which are large and tinted in it. It makes their titles line up.
    struct IconColumn: Sendable {
      var minimumWidth: CGFloat
      /// Before the title, besides the label's own gap.
      var gap: CGFloat
      /// How far an icon may reach above and below its line.
      var overhang: CGFloat
    }

    /// Also for bordered lists.
    var plain: Rows
    /// Also for sidebars.
    var inset: Rows
    var grouped: Rows
    var insetGrouped: Rows

    /// How a row's content lines up with the marks before and after it.
    var rowAlignment: VerticalAlignment
    /// `nil` to show the icons of labels as they are elsewhere.
    var iconColumn: IconColumn?
    /// Behind plain rows.
    var background: AnyShapeStyle
    /// Behind a sidebar, and behind groups in the light scheme.
    var secondaryBackground: AnyShapeStyle
    /// The room for the line around a bordered list or table.
    var borderPadding: CGSize

    var header: Caption
    var groupedHeader: Caption
    var footer: Caption
    /// Above and below a header or a footer, or `nil` for the padding of the rows.
    var captionPadding: CGFloat?

    /// For each level of an outline.
    var outlineIndent: CGFloat
    /// The end of a row that has the arrow which opens it.
    var outlineArrowEdge: HorizontalEdge
    /// Of the area in which a leading arrow takes clicks, or `nil` for the arrow's own.
    var outlineArrowHeight: CGFloat?

    /// On either side of the label of a swipe action.
    var swipeActionPadding: CGFloat
    /// Where the notice of a refresh is.
    var refreshAlignment: Alignment
    /// Around the content of that notice.
    var refreshPadding: CGSize
    /// Above that notice.
    var refreshMargin: CGFloat
  }

  /// What tables add to lists.
  struct Tables: Sendable {
    var columnSpacing: CGFloat
    /// The point on a cell's leading edge that lines up with the same point of its row.
    var cellAnchor: UnitPoint
    /// `nil` for the height of the title.
    var headingHeight: CGFloat?
    /// Of the line between two headings, if there is one.
    var dividerHeight: CGFloat?
    /// What the scroll indicator takes from the width of the rows, and so the headings must leave too.
    var scrollIndicatorWidth: CGFloat
  }
}
