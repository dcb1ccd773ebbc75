import Foundation

// On Linux, Foundation's macro rejects searches of text and nested predicates. Where both are imported, the compiler
// prefers this one as the more specific, for a requirement that every concrete type meets. All else must be as in
// Foundation's declaration: otherwise the closure's own overloads may resolve differently, and outvote this choice.

/// Makes a predicate from a closure of one expression.
@freestanding(expression)
public macro Predicate<each Input: SendableMetatype>(_ body: (repeat each Input) -> Bool) -> Predicate<
  repeat each Input
> =
  #externalMacro(module: "TrellisMacros", type: "PredicateMacro")
