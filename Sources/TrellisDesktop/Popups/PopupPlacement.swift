import Foundation
import TrellisCore

/// Where a popup should go, in the terms that let a display server keep it on the screen. Lengths are whole points.
struct PopupPlacement: Equatable {
  /// On the parent's surface.
  let anchor: CGRect
  let size: CGSize
  /// The popup's corner `own` goes at the anchor's corner `other`, and then moves by `offset`.
  private(set) var own: Int32 = GDK.northWest
  private(set) var other: Int32 = GDK.northWest
  private(set) var offset: CGPoint
  private(set) var hints: UInt32 = GDK.slide

  /// - Parameters:
  ///   - wanted: Its frame on a screen with no edges. All three rectangles are on the parent's surface.
  ///   - bounds: The parent's own part of that. Wayland refuses an anchor outside it.
  init(wanted: CGRect, beside view: CGRect, along axis: Axis?, within bounds: CGRect) {
    let corner: CGPoint = CGPoint(
      x: min(max(view.minX, bounds.minX), bounds.maxX - 1).rounded(),
      y: min(max(view.minY, bounds.minY), bounds.maxY - 1).rounded())
    anchor = CGRect(
      x: corner.x, y: corner.y, width: max(1, (min(view.maxX, bounds.maxX) - corner.x).rounded()),
      height: max(1, (min(view.maxY, bounds.maxY) - corner.y).rounded()))
    size = CGSize(width: max(1, wanted.width.rounded(.up)), height: max(1, wanted.height.rounded(.up)))
    offset = anchor.origin.vector(to: CGPoint(x: wanted.minX.rounded(), y: wanted.minY.rounded()))
    switch axis {
    case .vertical:
      hints |= GDK.flipY
      if wanted.midY >= view.midY {
        (other, offset.y) = (GDK.southWest, offset.y - anchor.height)
      } else {
        (own, offset.y) = (GDK.southWest, offset.y + size.height)
      }
    case .horizontal:
      hints |= GDK.flipX
      if wanted.midX >= view.midX {
        (other, offset.x) = (GDK.northEast, offset.x - anchor.width)
      } else {
        (own, offset.x) = (GDK.northEast, offset.x + size.width)
      }
    case nil:
      hints |= GDK.flipX | GDK.flipY
    }
  }
}

extension GTK.Rectangle {
  init(_ frame: CGRect) {
    func whole(_ length: CGFloat) -> Int32 { Int32(exactly: length.rounded()) ?? 0 }
    self.init(x: whole(frame.minX), y: whole(frame.minY), width: whole(frame.width), height: whole(frame.height))
  }
}
