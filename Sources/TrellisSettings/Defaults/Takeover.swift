import Foundation
import TrellisGraph

/// Makes every `UserDefaults` behave as `ManagedDefaults`, from before `main`.
///
/// On Linux, nothing tells of a write to `UserDefaults`, nothing is saved without `synchronize()`, and that rewrites
/// the file in place with no lock. Comparing values after each event would miss other threads and unknown suites, and
/// a class of our own with the same name would miss files that import only Foundation. But the class is open, so every
/// call goes through its method table, and `MethodTable` copies the overrides into that.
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
      "Settings will not be saved or observed: this toolchain's UserDefaults is not laid out as Trellis expects.",
      hint: "Use a toolchain that this release of Trellis supports.")
  }
}

@section(".init_array") @used
private let takeOverAtLoad: @convention(c) () -> Void = { Takeover.run() }

extension UserDefaults {
  private static let suiteOffset: Int? =
    StoredField.all(in: UserDefaults.self).first { $0.name == "suite" && $0.type == String?.self }?.offset

  /// The name that the object was made with, which Foundation keeps to itself. It is read as the type and at the
  /// offset that the runtime reports, and never changes.
  var suiteName: String? {
    guard let offset = Self.suiteOffset else {
      preconditionFailure("This toolchain's UserDefaults has no suite name where Trellis expects it.")
    }
    return withExtendedLifetime(self) {
      Unmanaged.passUnretained(self).toOpaque().load(fromByteOffset: offset, as: String?.self)
    }
  }
}
