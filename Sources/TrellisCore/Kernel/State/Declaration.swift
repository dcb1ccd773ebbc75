/// Where a property was written in the source.
package struct Declaration: Sendable {
  package let file: StaticString
  package let line: UInt32
  /// The type that declares it, or the function that initialises it.
  package let scope: StaticString

  var lostWrite: Diagnostic {
    Diagnostic(
      summary:
        "A write was lost, because the State that \(scope) declares at \(file):\(line) is not attached to a view.",
      hint: "State is attached just before `body`. In `init`, set `_name = State(initialValue:)`; "
        + "elsewhere, use the view that is on screen, not a new copy of it.")
  }

  func reportLostWrite(of value: Any) {
    StrayDiagnostics.report(
      lostWrite, losing: LostWrite(reason: .unattachedState(self), value: value, stack: .capture()))
  }
}

/// A dynamic property that is useless unless it is installed, and knows where it was declared.
protocol DeclaredProperty {
  var declaration: Declaration { get }
}
