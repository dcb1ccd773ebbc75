import Foundation
import TrellisGraph

/// Makes every `UserDefaults` behave as `ManagedDefaults`, from before `main`.
///
/// On Linux, nothing tells of a write to `UserDefaults`, nothing is saved without `synchronize()`, and that rewrites
/// the file in place with no lock. Comparing values after each event would miss other threads and unknown suites, and
/// a class of our own with the same name would miss files that import only Foundation. But the class is open, so every
/// call goes through its method table, and this copies the overrides into that table.
///
/// It is sound because a subclass's metadata begins with a copy of its superclass's, slot for slot; because the
/// overrides use nothing that a plain `UserDefaults` lacks; and because no other thread exists yet. No offset of a
/// method is assumed: the slots are those in which two subclasses that override nothing agree, and `ManagedDefaults`
/// differs. If their number is not the expected one, nothing is changed.
enum Takeover {
  static let overrideCount: Int = 16

  private final class Unchanged: UserDefaults {}
  private final class AlsoUnchanged: UserDefaults {}

  /// The places in a class's metadata of its size, and of the part of that size which lies before its address.
  private static let sizeOffset: Int = 32
  private static let addressPointOffset: Int = 36
  /// The words before this describe the class, and are no methods.
  private static let firstMember: Int = 7

  static func run() {
    let base: UnsafeMutablePointer<UInt> = words(of: UserDefaults.self)
    let managed: UnsafeMutablePointer<UInt> = words(of: ManagedDefaults.self)
    let unchanged: UnsafeMutablePointer<UInt> = words(of: Unchanged.self)
    let alsoUnchanged: UnsafeMutablePointer<UInt> = words(of: AlsoUnchanged.self)
    let header: UnsafeRawPointer = UnsafeRawPointer(base)
    let size: Int =
      Int(header.load(fromByteOffset: sizeOffset, as: UInt32.self))
      - Int(header.load(fromByteOffset: addressPointOffset, as: UInt32.self))
    let slots: [Int] = stride(from: firstMember, to: size / MemoryLayout<UInt>.size, by: 1)
      .filter { unchanged[$0] == alsoUnchanged[$0] && managed[$0] != unchanged[$0] }
    guard slots.count == overrideCount, makeWritable(base, size: size) else {
      return Problems.report(
        "Settings will not be saved or observed: this toolchain's UserDefaults is not laid out as Trellis expects.",
        hint: "Use a toolchain that this release of Trellis supports.")
    }
    for slot in slots { base[slot] = managed[slot] }
  }

  private static func words(of type: UserDefaults.Type) -> UnsafeMutablePointer<UInt> {
    unsafeBitCast(type, to: UnsafeMutablePointer<UInt>.self)
  }

  private static func makeWritable(_ start: UnsafeMutableRawPointer, size: Int) -> Bool {
    let lead: Int = Int(bitPattern: start) % Int(getpagesize())
    return mprotect(start - lead, lead + size, PROT_READ | PROT_WRITE) == 0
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
