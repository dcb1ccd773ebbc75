/// How the built-in controls appear on one kind of host.
///
/// A control takes from its look whatever differs between hosts, and never asks which look it has. There is one
/// instance of each look, so passing or comparing one costs a pointer.
final class Look: Sendable {
  let metrics: LookMetrics
  let styles: LookStyles
  let behavior: LookBehavior

  init(metrics: LookMetrics, styles: LookStyles, behavior: LookBehavior) {
    self.metrics = metrics
    self.styles = styles
    self.behavior = behavior
  }
}

extension Look: Equatable {
  static func == (first: Look, second: Look) -> Bool { first === second }
}
