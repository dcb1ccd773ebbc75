// What a desktop needs to reach views by other ways than a window's pointer and keys.
extension ViewGraph {
  /// From back to front, as of the last update.
  package var popups: [Popup] {
    guard displayList.mark(WindowPart.self) != nil else { return [] }
    let layers: Layers = services.layers
    return layers.all.filter(layers.isPopup).compactMap { layer in layer.query { Popup(layer) } ?? nil }
  }

  /// The window's views and each of its layers.
  package var rootElements: [Element] { [root] + services.layers.all }
  package var focusedElement: Element? { input.focus.focusedElement }

  /// Gives the keyboard to the first view in an element that can take it. Returns whether there is one.
  package func focus(within element: Element) -> Bool { input.focus.move(within: element, in: keyList()) }

  /// Whether a key would press some control.
  package func hasShortcut(_ key: KeyEquivalent, modifiers: EventModifiers) -> Bool {
    services.shortcuts.control(for: KeyPress(.down, key, modifiers)) != nil
  }
}
