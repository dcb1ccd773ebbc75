import TrellisCore

/// A modifier that becomes another once it has its environment.
public protocol EnvironmentalModifier: ViewModifier {
  associatedtype ResolvedModifier: ViewModifier

  /// Returns the modifier to apply.
  func resolve(in environment: EnvironmentValues) -> ResolvedModifier
}

extension EnvironmentalModifier {
  public func body(content: Content) -> some View { Resolving(modifier: self, content: content) }
}

private struct Resolving<Modifier: EnvironmentalModifier>: View, BuiltInView {
  let modifier: Modifier
  let content: Modifier.Content
  @Environment(\.self) var environment: EnvironmentValues

  var body: some View { content.modifier(modifier.resolve(in: environment)) }
}
