import Foundation
import TrellisGraph

/// A key going down, repeating or coming up.
public struct KeyPress: Sendable {
  /// The stages of a key press.
  public struct Phases: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) {
      self.rawValue = rawValue
    }

    public static let down: Phases = Phases(rawValue: 1)
    public static let `repeat`: Phases = Phases(rawValue: 2)
    public static let up: Phases = Phases(rawValue: 4)
    public static let all: Phases = [.down, .repeat, .up]
  }

  /// Whether a key press should go no further.
  public enum Result: Hashable, Sendable {
    case handled, ignored
  }

  /// The stage that the press is at.
  public let phase: Phases
  /// The key, as Shift and the keyboard's layout make it.
  public let key: KeyEquivalent
  /// The modifier keys that are held.
  public let modifiers: EventModifiers
  /// What the key types.
  public var characters: String { String(key.character) }

  init(_ phase: Phases, _ key: KeyEquivalent, _ modifiers: EventModifiers) {
    self.phase = phase
    self.key = key
    self.modifiers = modifiers
  }
}

// A handler gets keys while the focus is on its view or inside it, before the control there does. Inner ones come first.
extension View {
  /// Calls `action` for any key, while the focus is in the view.
  nonisolated public func onKeyPress(
    phases: KeyPress.Phases = [.down, .repeat], action: @escaping (KeyPress) -> KeyPress.Result
  ) -> some View {
    modifier(KeyHandler { phases.contains($0.phase) ? action($0) : .ignored })
  }

  /// Calls `action` when a key goes down or repeats, while the focus is in the view.
  nonisolated public func onKeyPress(_ key: KeyEquivalent, action: @escaping () -> KeyPress.Result) -> some View {
    onKeyPress(keys: [key]) { _ in action() }
  }

  /// Calls `action` for some stages of one key, while the focus is in the view.
  nonisolated public func onKeyPress(
    _ key: KeyEquivalent, phases: KeyPress.Phases, action: @escaping (KeyPress) -> KeyPress.Result
  ) -> some View {
    onKeyPress(keys: [key], phases: phases, action: action)
  }

  /// Calls `action` for any of some keys, while the focus is in the view.
  nonisolated public func onKeyPress(
    keys: Set<KeyEquivalent>, phases: KeyPress.Phases = [.down, .repeat],
    action: @escaping (KeyPress) -> KeyPress.Result
  ) -> some View {
    onKeyPress(phases: phases) { keys.contains($0.key) ? action($0) : .ignored }
  }

  /// Calls `action` for keys that type any of some characters, while the focus is in the view.
  nonisolated public func onKeyPress(
    characters: CharacterSet, phases: KeyPress.Phases = [.down, .repeat],
    action: @escaping (KeyPress) -> KeyPress.Result
  ) -> some View {
    onKeyPress(phases: phases) { $0.characters.unicodeScalars.allSatisfy(characters.contains) ? action($0) : .ignored }
  }
}

private struct KeyHandler {
  let handle: (KeyPress) -> KeyPress.Result
}

extension KeyHandler: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    context.services.noteUse(of: KeyHandler.self)
    return KeyElement(element, handler: modifier, in: context)
  }
}

private final class KeyElement: TransparentElement {
  private let handler: Attribute<KeyHandler>

  init(_ content: Element, handler: Attribute<KeyHandler>, in context: ViewContext) {
    self.handler = handler
    super.init(content, in: context)
  }

  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    request.offer(handler)
  }
}

extension Element {
  /// Offers a key to the handlers on this element's view, and then to those around it.
  func offer(_ press: KeyPress) -> KeyPress.Result {
    var innermost: Element = self
    while let inner = innermost.modifiedContent { innermost = inner }
    let handlers: [KeyHandler] = innermost.enclosing(Attribute<KeyHandler>.self).compactMap(\.weak.value)
    return handlers.contains { $0.handle(press) == .handled } ? .handled : .ignored
  }
}

extension ViewServices {
  /// Until some view has one, a key needs no search for handlers.
  var hasKeyHandlers: Bool { uses(KeyHandler.self) }
}
