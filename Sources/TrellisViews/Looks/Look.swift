import TrellisCore

/// How the built-in controls appear on one kind of host.
///
/// A control takes from its look whatever differs between hosts, and never asks which look it has. There is one
/// instance of each look, so passing or comparing one costs a pointer.
final class Look: Sendable, BasicEnvironmentValue {
  let metrics: LookMetrics
  let styles: LookStyles
  let behavior: LookBehavior

  init(metrics: LookMetrics, styles: LookStyles, behavior: LookBehavior) {
    // A list passes its substitute on to the lists inside it, which look it up again.
    precondition(
      styles.listSubstitutes.values.allSatisfy { styles.listSubstitutes[$0] == nil },
      "A list style's substitute must not have one of its own.")
    self.metrics = metrics
    self.styles = styles
    self.behavior = behavior
  }
}

extension Look: Equatable {
  static func == (first: Look, second: Look) -> Bool { first === second }
}
