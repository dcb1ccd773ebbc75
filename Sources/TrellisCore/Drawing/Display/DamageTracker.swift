import Foundation

/// Finds where a frame differs from the one before.
///
/// What the two display lists share is passed over. In the rest, items are matched by identity and compared by version.
package struct DamageTracker {
  /// The effects around an item, from the innermost outwards.
  private final class Surround {
    let effect: Effect
    let frame: CGRect
    let clip: CGRect?
    let outer: Surround?

    init(_ effect: Effect, of item: DisplayItem, outer: Surround?) {
      self.effect = effect
      self.outer = outer
      (frame, clip) = (item.frame, item.clip)
    }

    func result(of area: CGRect) -> CGRect {
      let own: CGRect = effect.result(of: area, in: frame).clipped(to: clip)
      return outer?.result(of: own) ?? own
    }

    static func areSame(_ first: Surround?, _ second: Surround?) -> Bool {
      guard let first, let second else { return first === second }
      return first.frame == second.frame && first.clip == second.clip && first.effect == second.effect
        && areSame(first.outer, second.outer)
    }
  }

  /// An item that is no group, as it shows.
  private struct Leaf {
    let identity: Int
    let version: Int
    let frame: CGRect
    /// The part of the item that its own clip leaves.
    let part: CGRect
    let surround: Surround?

    /// Where it ends up on the surface.
    var area: CGRect { surround?.result(of: part) ?? part }

    func looks(like other: Leaf) -> Bool {
      version == other.version && frame == other.frame && part == other.part
        && Surround.areSame(surround, other.surround)
    }
  }

  private var last: Frame? = nil

  package init() {}

  package mutating func frame(showing list: DisplayList, size: CGSize, colorScheme: ColorScheme) -> Frame {
    var frame: Frame = Frame(size: size, list: list, damage: [], colorScheme: colorScheme)
    if let last, last.size == size, last.colorScheme == colorScheme {
      func add(_ area: CGRect) {
        if frame.damage.last != area { frame.damage.append(area) }
      }
      list.forEachChange(from: last.list, in: frame.bounds) { change in
        switch change {
        case .items(let old, let new):
          Self.compare(Self.leaves(of: old), with: Self.leaves(of: new), damage: add)
        case .areas(let old, let new):
          add(old)
          add(new)
        }
      }
    } else {
      frame.damage = [frame.bounds]
    }
    last = frame
    return frame
  }

  private static func leaves(of items: [DisplayItem]) -> [Leaf] {
    var leaves: [Leaf] = []
    func add(_ items: [DisplayItem], in surround: Surround?) {
      for item in items {
        if case .group(let group) = item.content {
          let inner: Surround = Surround(group.effect, of: item, outer: surround)
          add(group.items, in: inner)
          add(group.mask, in: inner)
        } else {
          let part: CGRect = item.bounds.clipped(to: item.clip)
          leaves.append(
            Leaf(identity: item.identity, version: item.version, frame: item.frame, part: part, surround: surround))
        }
      }
    }
    add(items, in: nil)
    return leaves
  }

  private static func compare(_ old: [Leaf], with new: [Leaf], damage: (CGRect) -> Void) {
    let isSameOrder: Bool = old.elementsEqual(new) { $0.identity == $1.identity }
    var places: [Int: Int] = isSameOrder ? [:] : Dictionary(zip(old.map(\.identity), old.indices)) { $1 }
    var frontmost: Int = -1
    for (index, leaf) in new.enumerated() {
      if let place: Int = isSameOrder ? index : places.removeValue(forKey: leaf.identity) {
        // An item that has come out from behind another looks different too.
        if old[place].looks(like: leaf), place > frontmost {
          frontmost = place
          continue
        }
        damage(old[place].area)
      }
      damage(leaf.area)
    }
    for place: Int in places.values.sorted() { damage(old[place].area) }
  }
}
