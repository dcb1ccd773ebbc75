import TrellisCore

/// A rotor that assistive software has of its own accord. In the semantics it is named as it is here.
public struct AccessibilitySystemRotor: Sendable {
  fileprivate let name: String

  public static let links: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "links")
  public static let headings: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "headings")
  public static let boldText: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "boldText")
  public static let italicText: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "italicText")
  public static let underlineText: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "underlineText")
  public static let misspelledWords: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "misspelledWords")
  public static let images: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "images")
  public static let textFields: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "textFields")
  public static let tables: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "tables")
  public static let lists: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "lists")
  public static let landmarks: AccessibilitySystemRotor = AccessibilitySystemRotor(name: "landmarks")

  public static func links(visited: Bool) -> AccessibilitySystemRotor {
    AccessibilitySystemRotor(name: "links(visited: \(visited))")
  }

  public static func headings(level: AccessibilityHeadingLevel) -> AccessibilitySystemRotor {
    AccessibilitySystemRotor(name: "headings(level: \(level))")
  }
}

extension View {
  /// Adds a rotor that steps through some entries, with a localized title.
  public func accessibilityRotor<Content: AccessibilityRotorContent>(
    _ titleKey: LocalizedStringKey, @AccessibilityRotorContentBuilder entries: @escaping () -> Content
  ) -> some View {
    rotor(Text(titleKey)) { entries()._stops }
  }

  /// Adds a rotor that steps through some entries, with a stored string as its title.
  @_disfavoredOverload
  public func accessibilityRotor<Content: AccessibilityRotorContent>(
    _ title: some StringProtocol, @AccessibilityRotorContentBuilder entries: @escaping () -> Content
  ) -> some View {
    rotor(Text(title)) { entries()._stops }
  }

  /// Adds a rotor that steps through some entries, with some text as its title.
  public func accessibilityRotor<Content: AccessibilityRotorContent>(
    _ title: Text, @AccessibilityRotorContentBuilder entries: @escaping () -> Content
  ) -> some View {
    rotor(title) { entries()._stops }
  }

  /// Has one of the standard rotors step through some entries.
  public func accessibilityRotor<Content: AccessibilityRotorContent>(
    _ systemRotor: AccessibilitySystemRotor, @AccessibilityRotorContentBuilder entries: @escaping () -> Content
  ) -> some View {
    rotor(Text(verbatim: systemRotor.name)) { entries()._stops }
  }

  /// Adds a rotor that steps through elements that have ids, with a localized title.
  public func accessibilityRotor<Model, ID: Hashable>(
    _ titleKey: LocalizedStringKey, entries: [Model], entryID: KeyPath<Model, ID>, entryLabel: KeyPath<Model, String>
  ) -> some View {
    rotor(Text(titleKey)) { entries.stops(id: entryID, label: entryLabel) }
  }

  /// Adds a rotor that steps through elements that have ids, with a stored string as its title.
  @_disfavoredOverload
  public func accessibilityRotor<Model, ID: Hashable>(
    _ title: some StringProtocol, entries: [Model], entryID: KeyPath<Model, ID>, entryLabel: KeyPath<Model, String>
  ) -> some View {
    rotor(Text(title)) { entries.stops(id: entryID, label: entryLabel) }
  }

  /// Adds a rotor that steps through elements that have ids, with some text as its title.
  public func accessibilityRotor<Model, ID: Hashable>(
    _ title: Text, entries: [Model], entryID: KeyPath<Model, ID>, entryLabel: KeyPath<Model, String>
  ) -> some View {
    rotor(title) { entries.stops(id: entryID, label: entryLabel) }
  }

  /// Has one of the standard rotors step through elements that have ids.
  public func accessibilityRotor<Model, ID: Hashable>(
    _ systemRotor: AccessibilitySystemRotor, entries: [Model], entryID: KeyPath<Model, ID>,
    entryLabel: KeyPath<Model, String>
  ) -> some View {
    rotor(Text(verbatim: systemRotor.name)) { entries.stops(id: entryID, label: entryLabel) }
  }

  /// Adds a rotor that steps through identifiable elements, with a localized title.
  public func accessibilityRotor<Model: Identifiable>(
    _ titleKey: LocalizedStringKey, entries: [Model], entryLabel: KeyPath<Model, String>
  ) -> some View {
    rotor(Text(titleKey)) { entries.stops(id: \.id, label: entryLabel) }
  }

  /// Adds a rotor that steps through identifiable elements, with a stored string as its title.
  @_disfavoredOverload
  public func accessibilityRotor<Model: Identifiable>(
    _ title: some StringProtocol, entries: [Model], entryLabel: KeyPath<Model, String>
  ) -> some View {
    rotor(Text(title)) { entries.stops(id: \.id, label: entryLabel) }
  }

  /// Adds a rotor that steps through identifiable elements, with some text as its title.
  public func accessibilityRotor<Model: Identifiable>(
    _ title: Text, entries: [Model], entryLabel: KeyPath<Model, String>
  ) -> some View {
    rotor(title) { entries.stops(id: \.id, label: entryLabel) }
  }

  /// Has one of the standard rotors step through identifiable elements.
  public func accessibilityRotor<Model: Identifiable>(
    _ systemRotor: AccessibilitySystemRotor, entries: [Model], entryLabel: KeyPath<Model, String>
  ) -> some View {
    rotor(Text(verbatim: systemRotor.name)) { entries.stops(id: \.id, label: entryLabel) }
  }

  /// Adds a rotor that steps through parts of the view's text, with a localized title.
  public func accessibilityRotor(_ titleKey: LocalizedStringKey, textRanges: [Range<String.Index>]) -> some View {
    rotor(Text(titleKey)) { textRanges.flatMap { AccessibilityRotorEntry(textRange: $0)._stops } }
  }

  /// Adds a rotor that steps through parts of the view's text, with a stored string as its title.
  @_disfavoredOverload
  public func accessibilityRotor(_ title: some StringProtocol, textRanges: [Range<String.Index>]) -> some View {
    rotor(Text(title)) { textRanges.flatMap { AccessibilityRotorEntry(textRange: $0)._stops } }
  }

  /// Adds a rotor that steps through parts of the view's text, with some text as its title.
  public func accessibilityRotor(_ title: Text, textRanges: [Range<String.Index>]) -> some View {
    rotor(title) { textRanges.flatMap { AccessibilityRotorEntry(textRange: $0)._stops } }
  }

  /// Has one of the standard rotors step through parts of the view's text.
  public func accessibilityRotor(_ systemRotor: AccessibilitySystemRotor, textRanges: [Range<String.Index>])
    -> some View
  {
    rotor(Text(verbatim: systemRotor.name)) { textRanges.flatMap { AccessibilityRotorEntry(textRange: $0)._stops } }
  }

  private func rotor(_ label: Text, stops: @escaping @MainActor () -> [_RotorStop]) -> some View {
    modifier(Offering(label: label, stops: stops))
  }
}

extension Array {
  fileprivate func stops(id: KeyPath<Element, some Hashable>, label: KeyPath<Element, String>) -> [_RotorStop] {
    map {
      _RotorStop(label: Text($0[keyPath: label]), target: RotorTarget(id: $0[keyPath: id], namespace: nil), range: nil)
      {}
    }
  }
}

private struct Offering {
  let label: Text
  let stops: @MainActor () -> [_RotorStop]
  @State var source: Rotor.Source = Rotor.Source()
  @Environment(\.formatContext) var context: FormatContext
}

extension Offering: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    source.stops = stops
    source.context = context
    return content.semanticsNote(Rotor(name: label.string(in: context), source: source))
  }
}
