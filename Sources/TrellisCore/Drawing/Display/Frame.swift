import Foundation

/// What a host paints: the visible items, back to front, and where they differ from the last frame's.
package struct Frame {
  package var size: CGSize
  package let list: DisplayList
  /// Outside these rectangles the picture is as it was. They may overlap, and reach past the surface.
  package var damage: [CGRect]
  /// The scheme of the window as a whole. When it changes, everything is damaged.
  package var colorScheme: ColorScheme
  var isOnPhone: Bool = false

  /// What a host with pixels paints under the items.
  package var background: ResolvedColor {
    SystemColor.background.resolved(in: Palette(scheme: colorScheme, isPhone: isOnPhone))
  }

  /// The items that touch the surface, with frames in the surface's coordinates. They are found afresh each time.
  package var items: [DisplayItem] { list.items(in: bounds) }

  var bounds: CGRect { CGRect(origin: .zero, size: size) }

  /// Those of `items` that may touch `area`, in time that does not depend on the rest.
  package func items(touching area: CGRect) -> [DisplayItem] { list.items(in: bounds, touching: area) }
}

/// One thing to draw.
package struct DisplayItem: Equatable {
  package enum Content: Equatable {
    /// The whole frame in one colour.
    case fill(ResolvedColor)
    /// A thin line along an axis of the frame. With pixels, the frame is the line.
    case rule(Axis, ResolvedColor)
    /// Text whose lines are placed from the frame's top-left corner.
    case text(TextLayout)
    /// Marks the frame, over what is already drawn there: a ring or a tint with pixels, an attribute with cells.
    case highlight(Highlight)
    // The rest are boxed, so that the common items stay small.
    indirect case shape(ShapeItem)
    indirect case image(ImageItem)
    indirect case symbol(SymbolItem)
    indirect case drawing(Drawing)
    /// Only a frame has these. A display list has annotations instead.
    indirect case group(ItemGroup)
  }

  package enum Highlight: Equatable {
    case focused
    case pressed
  }

  /// The same in every frame for as long as the view that draws the item lives.
  package var identity: Int
  /// Differs whenever the item's content or size does.
  package var version: Int
  package var frame: CGRect
  package var content: Content
  /// If only a part of the item shows, the rectangle outside which nothing may be drawn.
  package var clip: CGRect? {
    get { if case .rectangle(let rectangle) = storedClip { rectangle } else { nil } }
    set { storedClip = newValue.map(StoredClip.rectangle) ?? .none }
  }

  /// Boxed, since every display list has room for an item, and only the few at an edge of a frame have a clip.
  private enum StoredClip: Equatable {
    case none
    indirect case rectangle(CGRect)
  }

  private var storedClip: StoredClip = .none

  package init(identity: Int, version: Int, frame: CGRect, content: Content) {
    self.identity = identity
    self.version = version
    self.frame = frame
    self.content = content
  }
}
