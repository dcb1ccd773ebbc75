import Foundation

/// Corrects methods of one of Foundation's open classes, for all its instances and in every file.
///
/// An extension cannot: a method with the same signature is ambiguous. But every call goes through the class's method
/// table, and this copies a subclass's overrides into that table.
///
/// It is sound because a subclass's metadata begins with a copy of its superclass's, slot for slot; because the
/// overrides have no storage of their own; and because it runs before there is another thread. No offset of a method is
/// assumed. If the number of slots that differ is not the expected one, nothing is changed.
enum MethodTable {
  /// The places in a class's metadata of its size, and of the part of that size which lies before its address.
  private static let sizeOffset: Int = 32
  private static let addressPointOffset: Int = 36
  /// The words before this describe the class, and are no methods.
  private static let firstMember: Int = 7

  /// - Parameter unchanged: The superclass of `overriding`, which overrides nothing in `base`. It keeps the original
  ///   methods, for calls to `super`.
  static func copy(_ count: Int, overridesOf overriding: AnyClass, over unchanged: AnyClass, into base: AnyClass) {
    let target: UnsafeMutablePointer<UInt> = words(of: base)
    let header: UnsafeRawPointer = UnsafeRawPointer(target)
    let size: Int =
      Int(header.load(fromByteOffset: sizeOffset, as: UInt32.self))
      - Int(header.load(fromByteOffset: addressPointOffset, as: UInt32.self))
    let slots: [Int] = stride(from: firstMember, to: size / MemoryLayout<UInt>.size, by: 1)
      .filter { words(of: unchanged)[$0] == target[$0] && words(of: overriding)[$0] != target[$0] }
    let lead: Int = Int(bitPattern: target) % Int(getpagesize())
    guard slots.count == count,
      mprotect(UnsafeMutableRawPointer(target) - lead, lead + size, PROT_READ | PROT_WRITE) == 0
    else {
      return Diagnostic(
        summary: "This toolchain's \(base) is not laid out as Trellis expects, so it keeps Foundation's behaviour.",
        hint: "Use a toolchain that this release of Trellis supports."
      ).writeToStandardError()
    }
    for slot: Int in slots { target[slot] = words(of: overriding)[slot] }
  }

  private static func words(of type: AnyClass) -> UnsafeMutablePointer<UInt> {
    unsafeBitCast(type, to: UnsafeMutablePointer<UInt>.self)
  }
}
