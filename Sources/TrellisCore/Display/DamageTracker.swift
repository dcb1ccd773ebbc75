import Foundation

/// Finds where a frame differs from the one before, from the identities and versions of the visible items.
struct DamageTracker {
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

  private struct Shown {
    let order: Int
    let version: Int
    let frame: CGRect
    /// The part of the item that its own clip leaves.
    let part: CGRect
    /// Where that ends up on the surface.
    let area: CGRect
    let surround: Surround?

    func looks(like other: Shown) -> Bool {
      version == other.version && frame == other.frame && part == other.part
        && Surround.areSame(surround, other.surround)
    }
  }

  /// The comparison of one frame with the last.
  private struct Pass {
    var old: [Int: Shown]
    var new: [Int: Shown]
    var damage: [CGRect] = []
    var frontmost: Int = -1

    mutating func add(_ items: [DisplayItem], in surround: Surround?) {
      for item in items {
        guard case .group(let group) = item.content else {
          add(leaf: item, in: surround)
          continue
        }
        let inner: Surround = Surround(group.effect, of: item, outer: surround)
        add(group.items, in: inner)
        add(group.mask, in: inner)
      }
    }

    private mutating func add(leaf item: DisplayItem, in surround: Surround?) {
      let part: CGRect = item.bounds.clipped(to: item.clip)
      let shown: Shown = Shown(
        order: new.count, version: item.version, frame: item.frame, part: part,
        area: surround?.result(of: part) ?? part, surround: surround)
      new[item.identity] = shown
      let before: Shown? = old.removeValue(forKey: item.identity)
      // An item that has come out from behind another looks different too.
      if let before, before.looks(like: shown), before.order > frontmost {
        frontmost = before.order
        return
      }
      if let before, before.area != shown.area { damage.append(before.area) }
      damage.append(shown.area)
    }
  }

  private var shown: [Int: Shown] = [:]
  private var size: CGSize? = nil
  private var colorScheme: ColorScheme = .light

  mutating func frame(showing items: [DisplayItem], size: CGSize, colorScheme: ColorScheme) -> Frame {
    var pass: Pass = Pass(old: exchange(&shown, with: [:]), new: Dictionary(minimumCapacity: items.count))
    pass.add(items, in: nil)
    shown = pass.new
    var damage: [CGRect] = pass.damage + pass.old.values.sorted { $0.order < $1.order }.map(\.area)
    if size != self.size || colorScheme != self.colorScheme { damage = [CGRect(origin: .zero, size: size)] }
    (self.size, self.colorScheme) = (size, colorScheme)
    return Frame(size: size, items: items, damage: damage, colorScheme: colorScheme)
  }
}
