import TrellisGraph

/// A key, and the modifier keys that go with it. Control stands for `.command`.
public struct KeyboardShortcut: Hashable, Sendable {
  public var key: KeyEquivalent
  public var modifiers: EventModifiers

  /// Return, unless the control that has the focus takes it.
  public static let defaultAction: KeyboardShortcut = KeyboardShortcut(.return, modifiers: [])
  /// Escape.
  public static let cancelAction: KeyboardShortcut = KeyboardShortcut(.escape, modifiers: [])

  /// Creates a shortcut.
  public init(_ key: KeyEquivalent, modifiers: EventModifiers = .command) {
    self.key = key
    self.modifiers = modifiers
  }

  /// One form for all the ways of writing or typing the same shortcut.
  package var canonical: KeyboardShortcut {
    let character: Character = key.character
    var held: EventModifiers = modifiers.subtracting([.capsLock, .numericPad])
    if held.contains(.command) { held = held.subtracting(.command).union(.control) }
    if character.isUppercase, !modifiers.contains(.capsLock) { held.insert(.shift) }
    // Whether a sign or a digit needs Shift depends on the keyboard.
    if character.isPunctuation || character.isSymbol || character.isNumber { held.remove(.shift) }
    return KeyboardShortcut(KeyEquivalent(character.lowercased().first ?? character), modifiers: held)
  }
}

extension View {
  /// Has a key activate the first control in this view, wherever the focus is.
  nonisolated public func keyboardShortcut(_ key: KeyEquivalent, modifiers: EventModifiers = .command) -> some View {
    keyboardShortcut(KeyboardShortcut(key, modifiers: modifiers))
  }

  /// Has a key activate the first control in this view, wherever the focus is.
  nonisolated public func keyboardShortcut(_ shortcut: KeyboardShortcut) -> some View {
    keyboardShortcut(KeyboardShortcut?.some(shortcut))
  }

  /// Has a key, if there is one, activate the first control in this view.
  @_disfavoredOverload
  nonisolated public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View {
    minorEnvironment(\.keyboardShortcut, shortcut).modifier(ShortcutModifier(shortcut: shortcut))
  }

  /// The same, for a standard command, which gives way to whatever the app has for that key.
  nonisolated package func standardShortcut(_ shortcut: KeyboardShortcut) -> some View {
    minorEnvironment(\.keyboardShortcut, shortcut).modifier(ShortcutModifier(shortcut: shortcut, givesWay: true))
  }
}

extension EnvironmentValues {
  /// The shortcut that activates the control in this view.
  public package(set) var keyboardShortcut: KeyboardShortcut? {
    get { values[KeyboardShortcut.self, default: nil] }
    set { values[KeyboardShortcut.self, default: nil] = newValue }
  }
}

package struct ShortcutModifier: Equatable {
  let shortcut: KeyboardShortcut?
  var givesWay: Bool = false
}

extension ShortcutModifier: ElementModifier {
  package static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    context.services.shortcuts.add(Shortcuts.Entry(element: element, modifier: modifier))
    return element
  }
}

/// The views that have shortcuts. They are kept apart from the display list, since a hidden button's shortcut works.
@MainActor
final class Shortcuts {
  fileprivate struct Entry {
    weak var element: Element?
    let modifier: Attribute<ShortcutModifier>
  }

  private var entries: [Entry] = []

  fileprivate func add(_ entry: Entry) {
    if entries.count == entries.capacity { entries.removeAll { $0.element?.subgraph.isAlive != true } }
    entries.append(entry)
  }

  /// The enabled control that a key is for. Of several, it is the one that appeared first.
  func control(for press: KeyPress) -> Interaction? {
    let pressed: KeyboardShortcut = KeyboardShortcut(press.key, modifiers: press.modifiers).canonical
    let matches: [Entry] = entries.filter { $0.modifier.weak.value?.shortcut?.canonical == pressed }
    for entry in matches.sorted(by: { !$0.modifier.value.givesWay && $1.modifier.value.givesWay }) {
      guard let element = entry.element else { continue }
      let target: InteractionTarget?? = element.query {
        element.isPlaced && element.isInFront ? element.firstControl : nil
      }
      if let interaction = target??.interaction, interaction.isControl { return interaction }
    }
    return nil
  }
}

extension ViewServices {
  var shortcuts: Shortcuts { service(madeBy: Shortcuts.init) }
}

extension KeyboardShortcut {
  /// Whether a shortcut follows the keyboard's layout. Here it is always the key that types its character.
  public enum Localization: Hashable, Sendable {
    case automatic, withoutMirroring, custom
  }

  /// Creates a shortcut.
  public init(_ key: KeyEquivalent, modifiers: EventModifiers = .command, localization: Localization) {
    self.init(key, modifiers: modifiers)
  }
}

extension View {
  /// Has a key press the control in this view.
  nonisolated public func keyboardShortcut(
    _ key: KeyEquivalent, modifiers: EventModifiers = .command, localization: KeyboardShortcut.Localization
  ) -> some View {
    keyboardShortcut(key, modifiers: modifiers)
  }
}
