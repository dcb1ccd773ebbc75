import Foundation

/// How some views float over the rest of their window.
package struct LayerStyle {
  package enum Kind: Equatable {
    /// Takes no input, and leaves all of it to what is below.
    case passive
    /// Takes the pointer where it is, and leaves the keys and the rest of the window to what is below.
    case hovering
    /// Takes all input. A click outside it dismisses it, and the menus that it was opened from.
    case menu
    /// Takes all input. A click outside it dismisses it.
    case popover
    /// Takes all input, and stays.
    case modal
  }

  package enum Place: Equatable {
    /// It is offered the whole window.
    case window
    /// The same, and what is below is not drawn.
    case cover
    /// At its ideal size, on one side of the view that presents it, or on the other if there is no room.
    case beside(Edge, isCentred: Bool = false, gap: CGFloat = 0, shift: CGFloat = 0)
    /// At its ideal size, with a corner at a point of the window.
    case point(CGPoint)
  }

  let kind: Kind
  let place: Place
  /// Whether the view that presents it still takes the pointer, as a menu bar does.
  let sparesAnchor: Bool
  /// Called for Escape, and for a click outside.
  let dismiss: @MainActor () -> Void

  package init(_ kind: Kind, at place: Place, sparesAnchor: Bool = false, dismiss: @escaping @MainActor () -> Void) {
    self.kind = kind
    self.place = place
    self.sparesAnchor = sparesAnchor
    self.dismiss = dismiss
  }
}

extension LayerStyle.Place {
  var isWholeWindow: Bool { self == .window || self == .cover }

  /// Where something of `size` goes. If it is confined, it stays in the window as far as it can.
  func origin(of size: CGSize, anchor: CGRect, in window: CGSize, direction: LayoutDirection, isConfined: Bool)
    -> CGPoint
  {
    func fitted(_ choices: CGFloat..., on axis: Axis) -> CGFloat {
      guard isConfined else { return choices[0] }
      let room: CGFloat = window[axis] - size[axis]
      return choices.first { $0 >= 0 && $0 <= room } ?? max(0, min(choices[0], room))
    }
    switch self {
    case .window, .cover:
      return CGPoint(x: (window.width - size.width) / 2, y: (window.height - size.height) / 2)
    case .point(let point):
      return CGPoint(
        x: fitted(point.x, point.x - size.width, on: .horizontal),
        y: fitted(point.y, point.y - size.height, on: .vertical))
    case .beside(let edge, let isCentred, let gap, let shift):
      let isMirrored: Bool = direction == .rightToLeft
      let axis: Axis = edge == .top || edge == .bottom ? .vertical : .horizontal
      let before: CGFloat = anchor.origin[axis] - size[axis] - gap
      let after: CGFloat = anchor.origin[axis] + anchor.size[axis] + gap
      let isAfter: Bool = axis == .vertical ? edge == .bottom : (edge == .trailing) != isMirrored
      let along: CGFloat = isAfter ? fitted(after, before, on: axis) : fitted(before, after, on: axis)
      let slack: CGFloat = anchor.size[axis.other] - size[axis.other]
      let offset: CGFloat = isCentred ? slack / 2 : isMirrored && axis == .vertical ? slack - shift : shift
      let across: CGFloat = fitted(anchor.origin[axis.other] + offset, on: axis.other)
      return axis == .vertical ? CGPoint(x: across, y: along) : CGPoint(x: along, y: across)
    }
  }
}
