import Foundation
import TrellisAccessibility
import TrellisCore
import TrellisEditing

/// The objects of one window. It is built only when a client asks, and from what is drawn, so a lazy list stays lazy.
@MainActor
final class WindowTree {
  /// If none of these has changed, no object has.
  private struct Inputs: Equatable {
    let list: ObjectIdentifier
    let focus: Int?
    let title: String
    let isActive: Bool
  }

  let id: Int = TreeBuilder.newID()
  private(set) weak var window: (any AssistedWindow)?
  private(set) var objects: [Int: Accessible] = [:]
  private var ids: [TreeBuilder.Key: Int] = [:]
  private var order: [Int] = []
  /// The list is kept, so that no other can take its address.
  private var last: (inputs: Inputs, list: DisplayList)? = nil
  private var elements: [Int: Element]? = nil
  private var focus: (shown: Int?, keyboard: Int?, tied: Int?) = (nil, nil, nil)

  init(_ window: any AssistedWindow) {
    self.window = window
  }

  /// Brings the objects up to date, and returns the events that tell a client what has changed.
  func refresh(reportingBounds: Bool) -> [BusMessage] {
    guard let window, let views: ViewGraph = window.views else { return [] }
    views.update()
    let list: DisplayList = views.displayList
    let inputs: Inputs = Inputs(
      list: ObjectIdentifier(list), focus: views.focusedElement?.identity, title: window.title,
      isActive: window.isActive)
    guard exchange(&last, with: (inputs, list))?.inputs != inputs else { return [] }
    var root: Accessible = Accessible(role: .frame, name: inputs.title, frame: views.bounds, id: id)
    if inputs.isActive { root.states.insert(.active) }
    let built: TreeBuilder = TreeBuilder(window: root, semantics: list.semantics, formerIDs: ids)
    let old: [Int: Accessible] = exchange(&objects, with: built.objects)
    ids = built.ids
    order = built.order
    elements = nil
    followFocus(in: views)
    return TreeChanges(from: old, to: objects, order: [id] + order, reportsBounds: reportingBounds).events
  }

  // MARK: Focus

  /// The keyboard's focus and that of an `AccessibilityFocusState` are one here. Whichever moved last counts.
  private func followFocus(in views: ViewGraph) {
    let keyboard: Int? = views.focusedElement.flatMap(object(holding:)) ?? modals.last?.id
    let tied: Int? = order.first { objects[$0]?.source?.hasAccessibilityFocus == true }
    var shown: Int? = focus.shown.flatMap { objects[$0]?.id } ?? keyboard
    if keyboard != focus.keyboard { shown = keyboard }
    if let tied, tied != focus.tied { shown = tied }
    if shown != focus.shown, shown != tied, let node: SemanticsNode = shown.flatMap({ objects[$0]?.source }) {
      AccessibilityFocus.of(views.services).move(to: node)
    }
    focus = (shown, keyboard, tied)
    guard let shown else { return }
    objects[shown]?.states.formUnion([.focusable, .focused])
    guard shown == keyboard, objects[shown]?.role.isEditable == true,
      let editor: AssistedEditor = views.focusedElement.flatMap(AssistedEditor.init(in:))
    else { return }
    objects[shown]?.selection = Accessible.Selection(anchor: editor.selection.anchor, head: editor.selection.head)
  }

  private func object(holding element: Element) -> Int? {
    let depths: [Int: Int] = Dictionary(zip(([element] + element.ancestors).map(\.identity), 0...)) { first, _ in first
    }
    let around: [(object: Accessible, depth: Int)] = order.compactMap { id in
      objects[id].flatMap { object in object.source.flatMap { depths[$0.identity] }.map { (object, $0) } }
    }
    let nearest: Accessible? = around.min { $0.depth < $1.depth }?.object
    if let nearest, nearest.children.isEmpty { return nearest.id }
    if let nearest, nearest.role.hasRows {
      let rows: [Accessible] = children(of: nearest)
      let current: Accessible? = rows.first { $0.source?.details.states.contains(.hasCursor) == true }
      return (current ?? rows.first { $0.states.contains(.selected) } ?? nearest).id
    }
    // A `focusable` view says nothing itself, so what it shows stands for it.
    let frame: CGRect = element.query { element.frameInWindow }?.insetBy(dx: -1, dy: -1) ?? .null
    return order.first { id in
      objects[id].map { frame.contains($0.frame) && id != nearest?.id && isReachable($0) } == true
    } ?? nearest?.id
  }

  // MARK: Looking things up

  func children(of object: Accessible) -> [Accessible] { object.children.compactMap { objects[$0] } }

  private var modals: [Accessible] {
    order.compactMap { objects[$0] }.filter { $0.role == .dialog || $0.role == .menu }
  }

  /// Whether no sheet or menu is in the way. The menus that the front one was opened from are not.
  func isReachable(_ object: Accessible) -> Bool {
    let all: [Accessible] = modals
    let front: [Int] = all.suffix(max(1, all.reversed().prefix { $0.role == .menu }.count)).map(\.id)
    return front.isEmpty || sequence(first: object) { self.objects[$0.parent] }.contains { front.contains($0.id) }
  }

  /// The element that an object stands for. The elements are listed at the first question after a change.
  func element(of object: Accessible) -> Element? {
    if elements == nil {
      var found: [Int: Element] = [:]
      for root: Element in window?.views?.rootElements ?? [] {
        _ = root.query { () -> Bool in
          var waiting: [Element] = [root]
          while let element: Element = waiting.popLast() {
            found[element.identity] = element
            waiting += element.subelements
          }
          return true
        }
      }
      elements = found
    }
    return object.source.flatMap { elements?[$0.identity] }
  }

  func editor(of object: Accessible) -> AssistedEditor? {
    object.role.isEditable ? element(of: object).flatMap(AssistedEditor.init(in:)) : nil
  }

  /// Which row of its list an object is, and how many there are, built or not.
  func place(ofRow row: Accessible) -> (item: Int, count: Int)? {
    element(of: row).flatMap { element in element.query { element.placeInRows } } ?? nil
  }

  /// Does something to a view as its user might. Returns false, with nothing done, if the user could not.
  func act(on object: Accessible, _ action: (ViewGraph) -> Bool) -> Bool {
    guard let window, let views: ViewGraph = window.views, object.states.contains(.enabled), isReachable(object) else {
      return false
    }
    var isDone: Bool = false
    views.services.collectingStrayDiagnostics { isDone = action(views) }
    window.requestFrame()
    return isDone
  }
}
