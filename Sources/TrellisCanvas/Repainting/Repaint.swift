import Foundation
import TrellisCore

/// How to turn the pixels of one frame into those of the next: move a rectangle of them, and then paint a region.
struct Repaint {
  /// Where the moved pixels end up. Empty if none move.
  var target: PixelRect = .empty
  var shift: PixelOffset = .zero
  var damage: Region = Region()

  /// Roughly the time that it takes, in pixels painted.
  var cost: Int { damage.cost + target.area / 4 }
}

/// Compares two frames item by item, to find what has scrolled, slid, or stayed as it was while the window was resized.
///
/// It knows nothing of scroll views. It finds the distance that most items have moved, imagines the old picture moved as
/// far, and damages wherever that differs from the new one.
struct FrameComparison {
  private let old: [PlacedItem]
  private let new: [PlacedItem]
  private let grid: PixelGrid
  /// For each new item, the index of the old one that it follows on from. They ascend, so the order of painting is kept.
  private let partners: [Int?]

  init(from old: [PlacedItem], to new: [PlacedItem], on grid: PixelGrid) {
    self.old = old
    self.new = new
    self.grid = grid
    var indices: [Int: Int] = Dictionary(minimumCapacity: old.count)
    for index: Int in old.indices where old[index].item != nil { indices[old[index].identity] = index }
    var frontmost: Int = -1
    partners = new.map { item in
      guard let index: Int = indices[item.identity], index > frontmost else { return nil }
      frontmost = index
      return index
    }
  }

  /// The cheaper of a repaint with a move and one without, or `nil` if most items go their own ways.
  func repaint(from oldBounds: PixelRect, to bounds: PixelRect) -> Repaint? {
    var votes: [PixelOffset: (count: Int, target: PixelRect)] = [:]
    for case (let index, let partner?) in partners.enumerated() {
      let shift: PixelOffset = new[index].corner &- old[partner].corner
      let kept: PixelRect = old[partner].area.moved(by: shift).intersection(new[index].area)
      let vote: (count: Int, target: PixelRect) = votes[shift] ?? (0, .empty)
      votes[shift] = (vote.count + 1, vote.target.union(kept))
    }
    let still: Int = votes.removeValue(forKey: .zero)?.count ?? 0
    // The order of a dictionary differs from run to run, so it must not settle a tie.
    let winner = votes.max { ($0.value.count, $0.key.x, $0.key.y) < ($1.value.count, $1.key.x, $1.key.y) }
    guard 4 * (still + (winner?.value.count ?? 0)) >= new.count else { return nil }
    let isAlike: [Bool] = zip(new, partners).map { item, partner in
      partner.map { item.looks(like: old[$0], on: grid) } ?? false
    }
    var inPlace: Repaint = Repaint()
    var moving: Repaint = Repaint(target: winner?.value.target ?? .empty, shift: winner?.key ?? .zero)
    let target: PixelRect = moving.target
    func damageInPlace(_ rect: PixelRect) {
      inPlace.damage.add(rect.intersection(bounds))
      rect.intersection(bounds).forEachPart(outside: target) { moving.damage.add($0) }
    }
    bounds.forEachPart(outside: oldBounds, damageInPlace)
    forEachDifference(shift: .zero, isAlike: isAlike, damageInPlace)
    guard !target.isEmpty else { return inPlace }
    forEachDifference(shift: moving.shift, isAlike: isAlike) { moving.damage.add($0.intersection(target)) }
    return moving.cost < inPlace.cost ? moving : inPlace
  }

  /// Covers the pixels in which the new frame differs from the old one moved by `shift`.
  private func forEachDifference(shift: PixelOffset, isAlike: [Bool], _ damage: (PixelRect) -> Void) {
    var next: Int = 0
    func skipOld(upTo end: Int) {
      for index: Int in next..<end { damage(old[index].area.moved(by: shift)) }
      next = end + 1
    }
    for (index, item) in new.enumerated() {
      guard let partner: Int = partners[index] else {
        damage(item.area)
        continue
      }
      skipOld(upTo: partner)
      let before: PixelRect = old[partner].area.moved(by: shift)
      var same: PixelRect = .empty
      if isAlike[index], item.corner == old[partner].corner &+ shift {
        same = before.intersection(item.area)
      } else if let first = old[partner].interior(on: grid), let second = item.interior(on: grid),
        first.color == second.color
      {
        same = first.area.moved(by: shift).intersection(second.area)
      }
      before.forEachPart(outside: same, damage)
      item.area.forEachPart(outside: same, damage)
    }
    skipOld(upTo: old.count)
  }
}
