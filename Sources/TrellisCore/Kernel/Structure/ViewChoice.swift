/// A view that stands for one of some others, as its value says.
@MainActor
private protocol ChoosingView {
  static var choices: [any View.Type] { get }
  var chosen: any View { get }
}

extension Optional: ChoosingView where Wrapped: View {
  fileprivate static var choices: [any View.Type] { [Wrapped.self, EmptyView.self] }
  fileprivate var chosen: any View { if case .some(let view) = self { view } else { EmptyView() } }
}

extension _ConditionalContent: ChoosingView where TrueContent: View, FalseContent: View {
  fileprivate static var choices: [any View.Type] { [TrueContent.self, FalseContent.self] }
  fileprivate var chosen: any View {
    switch storage {
    case .trueContent(let view): view
    case .falseContent(let view): view
    }
  }
}

/// Follows the `if`s and `switch`es of a view without building it, even into a body that has no state to read.
@MainActor
enum ViewChoice {
  private static var known: [ObjectIdentifier: [any View.Type]] = [:]

  /// The types that a view may come to. With no choice to make, that is its own.
  static func outcomes<Content: View>(of type: Content.Type) -> [any View.Type] {
    if let types: [any View.Type] = known[ObjectIdentifier(type)] { return types }
    // This is the answer for a type that contains itself.
    known[ObjectIdentifier(type)] = [type]
    var choices: [any View.Type] = (type as? any ChoosingView.Type)?.choices ?? []
    if type.hasStatelessBody, ViewRecipe.of(type).memberCount == nil { choices = [Content.Body.self] }
    let types: [any View.Type] = choices.flatMap { outcomes(of: $0) }
    if types.count > 1 { known[ObjectIdentifier(type)] = types }
    return outcomes(of: type)
  }

  static func outcome<Content: View>(of view: Content, services: ViewServices) -> any View {
    guard outcomes(of: Content.self).count > 1 else { return view }
    if let choosing = view as? any ChoosingView { return outcome(of: choosing.chosen, services: services) }
    services.bodiesRun += 1
    return outcome(of: view.body, services: services)
  }
}

extension View {
  /// Whether the body has no state to read, and so can be run without building the view.
  package static var hasStatelessBody: Bool { !(self is any PrimitiveView.Type) && DynamicProperties<Self>().isInert }
}
