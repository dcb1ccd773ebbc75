import Foundation

/// Makes a rule about a parameter's value.
@freestanding(expression)
public macro Rule<Value>(_ parameter: Tips.Parameter<Value>, _ body: (Value) -> Bool) -> Tips.Rule =
  #externalMacro(module: "TrellisMacros", type: "TipRuleMacro")

/// Makes a rule about an event's donations.
@freestanding(expression)
public macro Rule<Info>(_ event: Tips.Event<Info>, _ body: (Tips.Event<Info>) -> Bool) -> Tips.Rule =
  #externalMacro(module: "TrellisMacros", type: "TipRuleMacro")

extension Tips {
  /// A condition that must hold for a tip to show. `#Rule` makes one.
  public struct Rule {
    let isMet: () -> Bool

    public init<Value>(_ parameter: Parameter<Value>, _ body: @escaping (Value) -> Bool) {
      isMet = { body(parameter.wrappedValue) }
    }

    public init<Info>(_ event: Event<Info>, _ body: @escaping (Event<Info>) -> Bool) { isMet = { body(event) } }
  }
}
