import Testing
import TrellisRuntime

/// Open, as Foundation's classes are, so that the optimiser keeps its calls in the table.
open class Greeter {
  public init() {}
  open func greeting() -> String { "original" }
}

private final class PatchedGreeter: Greeter {
  override func greeting() -> String { "patched" }
}

private class UnchangedGreeter: Greeter {}
private final class IndirectGreeter: UnchangedGreeter {}

open class LargerGreeter: Greeter {
  open func farewell() -> String { "added" }
}

/// One test, since the patch lasts as long as the process.
@Test func aMethodTableIsPatchedOnlyIfAllIsAsExpected() {
  // The optimiser cannot see which class comes out of this.
  let greeter: Greeter? = [Greeter(), PatchedGreeter()].shuffled().first { type(of: $0) == Greeter.self }
  func copy(_ count: Int, unchanged: AnyClass) -> Bool {
    MethodTable.copy(count, overridesOf: PatchedGreeter.self, into: Greeter.self, unchanged: unchanged)
  }
  #expect(!copy(2, unchanged: UnchangedGreeter.self))
  #expect(!copy(1, unchanged: IndirectGreeter.self))
  #expect(!copy(1, unchanged: LargerGreeter.self))
  #expect(greeter?.greeting() == "original")
  #expect(copy(1, unchanged: UnchangedGreeter.self))
  #expect(greeter?.greeting() == "patched")
}
