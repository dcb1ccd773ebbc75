import Foundation

/// Finds where a frame differs from the one before, from the identities and versions of the visible items.
struct DamageTracker {
  private struct Shown {
    let order: Int
    let version: Int
    let frame: CGRect
    /// The part of the frame that is not clipped.
    let area: CGRect
  }

  private var shown: [Int: Shown] = [:]
  private var size: CGSize? = nil
  private var colorScheme: ColorScheme = .light

  mutating func frame(showing items: [DisplayItem], size: CGSize, colorScheme: ColorScheme) -> Frame {
    var old: [Int: Shown] = [:]
    swap(&old, &shown)
    shown.reserveCapacity(items.count)
    var damage: [CGRect] = []
    var frontmost: Int = -1
    for (order, item) in items.enumerated() {
      let area: CGRect = item.frame.clipped(to: item.clip)
      shown[item.identity] = Shown(order: order, version: item.version, frame: item.frame, area: area)
      let before: Shown? = old.removeValue(forKey: item.identity)
      // An item that has come out from behind another looks different too.
      if let before, before.version == item.version, before.frame == item.frame, before.area == area,
        before.order > frontmost
      {
        frontmost = before.order
        continue
      }
      if let before, before.area != area { damage.append(before.area) }
      damage.append(area)
    }
    damage += old.values.sorted { $0.order < $1.order }.map(\.area)
    if size != self.size || colorScheme != self.colorScheme { damage = [CGRect(origin: .zero, size: size)] }
    (self.size, self.colorScheme) = (size, colorScheme)
    return Frame(size: size, items: items, damage: damage, colorScheme: colorScheme)
  }
}
