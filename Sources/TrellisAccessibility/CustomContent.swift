import TrellisCore

/// Holds the levels of importance of custom content.
public enum AXCustomContent {
  /// Whether a fact is read at once, or only when the user asks for more.
  public enum Importance: Hashable, Sendable {
    case `default`, high
  }
}

/// Names a fact about a view, so that a modifier further out can replace it or take it away.
public struct AccessibilityCustomContentKey: Equatable, Sendable {
  fileprivate let label: Text
  /// `nil` if the label tells it from the others.
  fileprivate let id: String?

  public init(_ label: Text, id: String) {
    self.label = label
    self.id = id
  }

  public init(_ labelKey: LocalizedStringKey, id: String) {
    self.init(Text(labelKey), id: id)
  }

  public init(_ labelKey: LocalizedStringKey) {
    self.init(label: Text(labelKey))
  }

  fileprivate init(label: Text) {
    self.label = label
    id = nil
  }
}

/// A fact about a view, besides its label and its value.
public struct AccessibilityCustomContent: Equatable, Sendable {
  public let label: String
  public let value: String
  public let importance: AXCustomContent.Importance
}

extension View {
  /// Tells a fact about the view, or with `nil` takes away the one with this key.
  nonisolated public func accessibilityCustomContent(
    _ key: AccessibilityCustomContentKey, _ value: Text?, importance: AXCustomContent.Importance = .default
  ) -> some View {
    modifier(Telling(key: key, value: value, importance: importance))
  }

  /// Tells a fact about the view.
  nonisolated public func accessibilityCustomContent(
    _ key: AccessibilityCustomContentKey, _ valueKey: LocalizedStringKey,
    importance: AXCustomContent.Importance = .default
  ) -> some View {
    accessibilityCustomContent(key, Text(valueKey), importance: importance)
  }

  /// Tells a fact about the view.
  @_disfavoredOverload
  nonisolated public func accessibilityCustomContent(
    _ key: AccessibilityCustomContentKey, _ value: some StringProtocol,
    importance: AXCustomContent.Importance = .default
  ) -> some View {
    accessibilityCustomContent(key, Text(value), importance: importance)
  }

  /// Tells a fact about the view.
  nonisolated public func accessibilityCustomContent(
    _ label: Text, _ value: Text, importance: AXCustomContent.Importance = .default
  ) -> some View {
    accessibilityCustomContent(AccessibilityCustomContentKey(label: label), value, importance: importance)
  }

  /// Tells a fact about the view.
  nonisolated public func accessibilityCustomContent(
    _ labelKey: LocalizedStringKey, _ value: Text, importance: AXCustomContent.Importance = .default
  ) -> some View {
    accessibilityCustomContent(AccessibilityCustomContentKey(labelKey), value, importance: importance)
  }

  /// Tells a fact about the view.
  nonisolated public func accessibilityCustomContent(
    _ labelKey: LocalizedStringKey, _ valueKey: LocalizedStringKey, importance: AXCustomContent.Importance = .default
  ) -> some View {
    accessibilityCustomContent(AccessibilityCustomContentKey(labelKey), Text(valueKey), importance: importance)
  }

  /// Tells a fact about the view.
  @_disfavoredOverload
  nonisolated public func accessibilityCustomContent(
    _ labelKey: LocalizedStringKey, _ value: some StringProtocol, importance: AXCustomContent.Importance = .default
  ) -> some View {
    accessibilityCustomContent(AccessibilityCustomContentKey(labelKey), Text(value), importance: importance)
  }

  /// Tells a fact about the view.
  @_disfavoredOverload
  nonisolated public func accessibilityCustomContent(
    _ label: some StringProtocol, _ value: some StringProtocol, importance: AXCustomContent.Importance = .default
  ) -> some View {
    accessibilityCustomContent(AccessibilityCustomContentKey(label: Text(label)), Text(value), importance: importance)
  }
}

private struct Fact: Equatable {
  let id: String
  let content: AccessibilityCustomContent?
}

private struct Telling {
  let key: AccessibilityCustomContentKey
  let value: Text?
  let importance: AXCustomContent.Importance
  @Environment(\.formatContext) var context: FormatContext
}

extension Telling: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let label: String = key.label.string(in: context)
    let told: AccessibilityCustomContent? = value.map {
      AccessibilityCustomContent(label: label, value: $0.string(in: context), importance: importance)
    }
    content.semanticsNote(Fact(id: key.id ?? label, content: told))
  }
}

extension SemanticsNode {
  /// In the order of the modifiers. Of several with one key, the outermost counts.
  package var customContent: [AccessibilityCustomContent] {
    var facts: [Fact] = []
    for fact: Fact in notes(Fact.self) {
      if let index: Int = facts.firstIndex(where: { $0.id == fact.id }) {
        facts[index] = fact
      } else {
        facts.append(fact)
      }
    }
    return facts.compactMap(\.content)
  }
}
