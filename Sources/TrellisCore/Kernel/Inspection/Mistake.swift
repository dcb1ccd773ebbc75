import TrellisGraph

extension View {
  /// Reports a mistake in what one of Trellis's own views was given, unless `summary` is `nil`.
  nonisolated package func reporting(_ summary: String?, hint: String) -> some View {
    modifier(Mistake(summary: summary, hint: hint))
  }
}

/// Reports a mistake that an action has met.
@MainActor
package struct Reporter {
  fileprivate let link: HostLink?

  package func callAsFunction(_ summary: String, hint: String) { link.report(summary, hint: hint) }
}

extension EnvironmentValues {
  package var report: Reporter { Reporter(link: hostLink) }
}

private struct Mistake: Equatable {
  let summary: String?
  let hint: String
}

extension Mistake: EffectModifier {
  static func addEffect(_ modifier: Attribute<Self>, in context: ViewContext) {
    context.effect(of: "reporting") {
      modifier.value
    } _: { [instance = context.instance] mistake in
      if let summary = mistake.summary { instance.report(summary, hint: mistake.hint) }
    }
  }
}
