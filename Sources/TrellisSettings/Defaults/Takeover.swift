import Foundation
import TrellisGraph

/// Makes every `UserDefaults` behave as `ManagedDefaults`, from before `main`.
///
/// On Linux, nothing tells of a write to `UserDefaults`, nothing is saved without `synchronize()`, and that rewrites
/// the file in place with no lock. Comparing values after each event would miss other threads and unknown suites, and
/// a class of our own with the same name would miss files that import only Foundation. But the class is open, so every
/// call goes through its method table, and `MethodTable` copies the overrides into that.
///
/// Only an app's own calls of Foundation's methods need this. The wrappers reach their `Domain` without it.
enum Takeover {
  static let overrideCount: Int = 16

  private final class Unchanged: UserDefaults {}
  private final class AlsoUnchanged: UserDefaults {}

  static func run() {
    let fits: Bool = MethodTable.copy(
      overrideCount, overridesOf: ManagedDefaults.self, into: UserDefaults.self, unchanged: Unchanged.self,
      twin: AlsoUnchanged.self)
    guard !fits else { return }
    Problems.report(
      "Direct calls of UserDefaults will not be saved or observed: this toolchain's class is not laid out as Trellis "
        + "expects.",
      hint: "@AppStorage, @Setting and @SceneStorage still work. Use a toolchain that this release of Trellis supports."
    )
  }
}

@section(".init_array") @used
private let takeOverAtLoad: @convention(c) () -> Void = { Takeover.run() }
