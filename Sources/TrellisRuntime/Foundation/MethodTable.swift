import Glibc

/// Changes what one of Foundation's open classes does, for every object and in every module.
///
/// Every call of an open method goes through its class's method table. This copies a subclass's overrides into that
/// table, so the overrides must use nothing that an object of the base class lacks.
///
/// It is sound because a subclass's metadata begins with a copy of its superclass's, slot for slot, and because it is
/// called before `main`, when no other thread exists. No offset of a method is assumed: the slots are those that differ
/// in the subclass, but not in one that overrides nothing.
package enum MethodTable {
  /// The places in a class's metadata of its size, and of the part of that size which lies before its address.
  private static let sizeOffset: Int = 32
  private static let addressPointOffset: Int = 36
  private static let superclassWord: Int = 1
  /// The words before this describe the class, and are no methods.
  private static let firstMember: Int = 7

  /// Returns false, and changes nothing, if the classes are not laid out as expected, or if it does not find exactly
  /// `count` overrides. The caller says what is lost, since most programs can go on without it.
  ///
  /// - Parameters:
  ///   - unchanged: A subclass of `base` that overrides nothing.
  ///   - twin: Another, where the linker has given subclasses other methods than `base` has.
  package static func copy(
    _ count: Int, overridesOf subclass: AnyClass, into base: AnyClass, unchanged: AnyClass, twin: AnyClass? = nil
  ) -> Bool {
    let reference: UnsafeMutablePointer<UInt> = words(of: twin ?? base)
    let table: UnsafeMutablePointer<UInt> = words(of: base)
    let overrides: UnsafeMutablePointer<UInt> = words(of: subclass)
    let inherited: UnsafeMutablePointer<UInt> = words(of: unchanged)
    let size: Int = size(of: table)
    // A class that adds nothing has its superclass's size, which shows that those words are the size.
    guard inherited[superclassWord] == UInt(bitPattern: table), Self.size(of: inherited) == size,
      Self.size(of: overrides) >= size
    else { return false }
    let slots: [Int] = stride(from: firstMember, to: size / MemoryLayout<UInt>.size, by: 1)
      .filter { inherited[$0] == reference[$0] && overrides[$0] != reference[$0] }
    guard slots.count == count, makeWritable(table, size: size) else { return false }
    for slot in slots { table[slot] = overrides[slot] }
    return true
  }

  private static func words(of type: AnyClass) -> UnsafeMutablePointer<UInt> {
    unsafeBitCast(type, to: UnsafeMutablePointer<UInt>.self)
  }

  /// How many bytes of a class's metadata lie after its address.
  private static func size(of metadata: UnsafeRawPointer) -> Int {
    Int(metadata.load(fromByteOffset: sizeOffset, as: UInt32.self))
      - Int(metadata.load(fromByteOffset: addressPointOffset, as: UInt32.self))
  }

  private static func makeWritable(_ start: UnsafeMutableRawPointer, size: Int) -> Bool {
    let lead: Int = Int(bitPattern: start) % Int(getpagesize())
    return mprotect(start - lead, lead + size, PROT_READ | PROT_WRITE) == 0
  }
}
