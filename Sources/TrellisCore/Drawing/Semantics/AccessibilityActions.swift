import TrellisGraph

/// Something that assistive software can ask a view to do.
public struct AccessibilityActionKind: Hashable, Sendable {
  private enum Storage: Hashable {
    case standard(String)
    case named(String)
    case setting(Double)
  }

  private let storage: Storage

  /// What a click would do.
  public static let `default`: AccessibilityActionKind = AccessibilityActionKind(storage: .standard("default"))
  public static let escape: AccessibilityActionKind = AccessibilityActionKind(storage: .standard("escape"))
  public static let delete: AccessibilityActionKind = AccessibilityActionKind(storage: .standard("delete"))
  public static let showMenu: AccessibilityActionKind = AccessibilityActionKind(storage: .standard("showMenu"))
  /// The view's most important action, such as play or pause.
  public static let magicTap: AccessibilityActionKind = AccessibilityActionKind(storage: .standard("magicTap"))
  package static let increment: AccessibilityActionKind = AccessibilityActionKind(storage: .standard("increment"))
  package static let decrement: AccessibilityActionKind = AccessibilityActionKind(storage: .standard("decrement"))

  package var name: String {
    switch storage {
    case .standard(let name), .named(let name): name
    case .setting: "set"
    }
  }

  /// What the adjustable action of a view with a `SemanticsRange` is sent, for it to take a value.
  package static func setting(_ value: Double) -> Self { Self(storage: .setting(value)) }

  package var valueToSet: Double? { if case .setting(let value) = storage { value } else { nil } }
}

extension AccessibilityActionKind {
  /// Creates an action with a name of the app's own.
  public init(named name: Text) {
    self.init(storage: .named(name.string))
  }
}

extension View {
  /// Gives the view several actions, or none, and with `name` one more.
  nonisolated package func accessibilityActions(
    _ kinds: [AccessibilityActionKind], named name: Text? = nil,
    perform handler: @escaping (AccessibilityActionKind) -> Void
  ) -> some View {
    modifier(ActionModifier(kinds: kinds, name: name, handler: handler))
  }
}

/// An action as a display list refers to it. Its closure is read when needed, so a new one does not make a new list.
package struct SemanticsAction: Equatable {
  package let kind: AccessibilityActionKind
  fileprivate var modifier: Attribute<ActionModifier>? = nil
  /// For an action that is declared as a button.
  private var button: InteractionTarget? = nil

  fileprivate init(kind: AccessibilityActionKind, modifier: Attribute<ActionModifier>) {
    self.kind = kind
    self.modifier = modifier
  }

  /// The actions that the buttons in some nodes stand for.
  static func ofButtons(in nodes: [SemanticsNode]) -> [SemanticsAction] {
    nodes.flatMap { node -> [SemanticsAction] in
      guard let label: String = node.label, let target: InteractionTarget = node.target else {
        return ofButtons(in: node.children)
      }
      return node.isEnabled ? [SemanticsAction(named: label, button: target)] : []
    }
  }

  private init(named name: String, button: InteractionTarget) {
    kind = AccessibilityActionKind(named: Text(verbatim: name))
    self.button = button
  }

  package func perform() { perform(as: kind) }

  package func perform(as kind: AccessibilityActionKind) {
    modifier?.weak.value?.handler(kind)
    button?.interaction?.activate()
  }
}

private struct ActionModifier {
  let kinds: [AccessibilityActionKind]
  /// Of one more action, to be translated in the view's locale.
  var name: Text? = nil
  let handler: (AccessibilityActionKind) -> Void
}

extension ActionModifier: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    ActionElement(element, modifier: modifier, in: context)
  }
}

private final class ActionElement: WrapperElement {
  private let modifier: Attribute<ActionModifier>
  private let isEnabled: Attribute<Bool>
  private let environment: Attribute<EnvironmentValues>

  init(_ content: Element, modifier: Attribute<ActionModifier>, in context: ViewContext) {
    self.modifier = modifier
    isEnabled = context.environment.isEnabled
    environment = context.environment.values
    super.init(content, in: context)
  }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    var properties: SemanticsProperties = SemanticsProperties(of: self)
    var kinds: [AccessibilityActionKind] = modifier.value.kinds
    if let name: String = modifier.value.name?.string(in: environment.value.formatContext) {
      kinds.append(AccessibilityActionKind(named: Text(verbatim: name)))
    }
    properties.details.actions = kinds.map { SemanticsAction(kind: $0, modifier: modifier) }
    properties.details.isDisabled = !isEnabled.value
    return super.draw(proposal).marked(properties, size: presentedSize(for: proposal))
  }
}
