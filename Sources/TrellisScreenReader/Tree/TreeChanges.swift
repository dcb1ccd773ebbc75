import Foundation
import TrellisCore

/// The events that tell a client how a window's objects have changed.
///
/// They come in the order that a screen reader needs: the window, then the tree, then each object, and the focus last.
@MainActor
struct TreeChanges {
  private(set) var events: [BusMessage] = []

  init(from old: [Int: Accessible], to new: [Int: Accessible], order: [Int], reportsBounds: Bool) {
    guard let window: Accessible = new[order[0]] else { return }
    let isActive: Bool = window.states.contains(.active)
    let isActivated: Bool = isActive != (old[window.id]?.states.contains(.active) ?? false)
    if isActivated {
      events.append(
        .event(isActive ? "Activate" : "Deactivate", of: window.id, data: .string(window.name), kind: "Window"))
      if old.isEmpty { add(.active, isOn: true, of: window.id) }
    }
    for id: Int in order {
      guard let before: Accessible = old[id], let after: Accessible = new[id] else { continue }
      compareChildren(before, after)
      compare(before, after, reportsBounds: reportsBounds)
      if after.role.hasRows || after.role == .frame, Self.selected(in: before, old) != Self.selected(in: after, new) {
        events.append(.event("SelectionChanged", of: id))
      }
    }
    for id: Int in old.keys.sorted() where new[id] == nil { events.append(.removal(of: id)) }
    let (lost, gained): (Int?, Int?) = (Self.focus(in: old), Self.focus(in: new))
    if let lost, lost != gained, new[lost] != nil { add(.focused, isOn: false, of: lost) }
    if let gained, lost != gained || isActivated && isActive { add(.focused, isOn: true, of: gained) }
  }

  private static func focus(in objects: [Int: Accessible]) -> Int? {
    objects.values.first { $0.states.contains(.focused) }?.id
  }

  private static func selected(in parent: Accessible, _ objects: [Int: Accessible]) -> [Int] {
    parent.children.filter { objects[$0]?.states.contains(.selected) == true }
  }

  private mutating func add(_ state: AccessibleState, isOn: Bool, of id: Int) {
    events.append(.event("StateChanged", of: id, detail: state.name, first: isOn ? 1 : 0))
  }

  /// A child that has moved among the others is removed and added again.
  private mutating func compareChildren(_ old: Accessible, _ new: Accessible) {
    guard old.children != new.children else { return }
    let places: [Int: Int] = Dictionary(uniqueKeysWithValues: zip(new.children, 0...))
    var staying: Set<Int> = []
    var furthest: Int = -1
    for child: Int in old.children {
      guard let place: Int = places[child], place > furthest else { continue }
      furthest = place
      staying.insert(child)
    }
    for (index, child) in old.children.enumerated().reversed() where !staying.contains(child) {
      events.append(.child(child, at: index, of: new.id, change: "remove"))
    }
    for (index, child) in new.children.enumerated() where !staying.contains(child) {
      events.append(.child(child, at: index, of: new.id, change: "add"))
    }
  }

  private mutating func compare(_ old: Accessible, _ new: Accessible, reportsBounds: Bool) {
    func property(_ name: String, _ value: BusValue) {
      events.append(.event("PropertyChange", of: new.id, detail: "accessible-" + name, data: value))
    }
    if old.parent != new.parent { property("parent", .reference(to: new.parent)) }
    if old.name != new.name { property("name", .string(new.name)) }
    if old.description != new.description { property("description", .string(new.description)) }
    if let range: SemanticsRange = new.range, range.value != old.range?.value || old.text != new.text {
      property("value", .double(range.value))
    }
    for state: AccessibleState in old.states.symmetricDifference(new.states).sorted(by: { $0.rawValue < $1.rawValue })
    where state != .focused {
      add(state, isOn: new.states.contains(state), of: new.id)
    }
    if reportsBounds, old.frame != new.frame {
      events.append(.event("BoundsChanged", of: new.id, data: .rect(new.frame)))
    }
    if let before: String = old.text, let after: String = new.text, !before.utf8.elementsEqual(after.utf8) {
      compareText(before, after, of: new)
    }
    // A field that has just got the focus is read whole, and needs no word of its caret.
    guard let was: Accessible.Selection = old.selection, let now: Accessible.Selection = new.selection else { return }
    if was.head != now.head { events.append(.event("TextCaretMoved", of: new.id, first: now.head)) }
    if was.range != now.range, !was.range.isEmpty || !now.range.isEmpty {
      events.append(.event("TextSelectionChanged", of: new.id))
    }
  }

  private mutating func compareText(_ before: String, _ after: String, of object: Accessible) {
    let old: [Unicode.Scalar] = Array(before.unicodeScalars)
    let new: [Unicode.Scalar] = Array(after.unicodeScalars)
    // An edit ends at the caret, which tells where a letter went that is the same as its neighbour.
    let afterCaret: Int = max(0, new.count - (object.selection?.head ?? 0))
    let tail: Int = zip(old.reversed(), new.reversed()).prefix(afterCaret).prefix { $0 == $1 }.count
    let head: Int = zip(old.dropLast(tail), new.dropLast(tail)).prefix { $0 == $1 }.count
    for (change, scalars) in [("delete", old[head..<old.count - tail]), ("insert", new[head..<new.count - tail])]
    where !scalars.isEmpty {
      events.append(
        .event(
          "TextChanged", of: object.id, detail: change, first: head, second: scalars.count,
          data: .string(String(String.UnicodeScalarView(scalars)))))
    }
  }
}
