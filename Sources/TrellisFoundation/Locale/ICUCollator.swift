/// One of ICU's collators.
///
/// Sound because each function is declared as ICU's stable C interface declares it, and every buffer goes with its
/// length. The handle is changed only in `init`, and ICU lets any number of threads read one at once.
final class ICUCollator: @unchecked Sendable {
  /// The finest difference that counts.
  enum Strength: Int32 {
    case accents = 1
    case letterCase = 2
    case codePoints = 15
  }

  private enum Attribute {
    static let normalization: Int32 = 4
    static let strength: Int32 = 5
    static let numeric: Int32 = 7
    static let on: Int32 = 17
  }

  private let handle: OpaquePointer

  init?(locale: String, strength: Strength, isNumeric: Bool) {
    var status: Int32 = 0
    guard let handle: OpaquePointer = collatorOpen(locale, &status) else { return nil }
    self.handle = handle
    collatorSetAttribute(handle, Attribute.normalization, Attribute.on, &status)
    collatorSetAttribute(handle, Attribute.strength, strength.rawValue, &status)
    if isNumeric { collatorSetAttribute(handle, Attribute.numeric, Attribute.on, &status) }
    guard status <= 0 else { return nil }
  }

  deinit { collatorClose(handle) }

  /// Changes whenever the keys may.
  var version: String {
    var numbers: [UInt8] = [0, 0, 0, 0]
    collatorVersion(handle, &numbers)
    return numbers.map { String($0) }.joined(separator: ".")
  }

  /// Negative if `first` comes first, and zero for a tie.
  func compare(_ first: String, _ second: String) -> Int32 {
    var status: Int32 = 0
    return collatorCompare(
      handle, first, Int32(clamping: first.utf8.count), second, Int32(clamping: second.utf8.count), &status)
  }

  func sortKey(_ text: String) -> [UInt8] {
    let units: [UInt16] = Array(text.utf16)
    var capacity: Int = units.count * 4 + 16
    while true {
      var needed: Int = 0
      let key: [UInt8] = Array(unsafeUninitializedCapacity: capacity) { buffer, count in
        needed = Int(
          collatorSortKey(handle, units, Int32(clamping: units.count), buffer.baseAddress, Int32(clamping: capacity)))
        // ICU ends a key with a zero, which says nothing.
        count = needed <= capacity ? max(needed - 1, 0) : 0
      }
      if needed <= capacity { return key }
      capacity = needed
    }
  }
}

private typealias Status = UnsafeMutablePointer<Int32>

@_extern(c, "swift_ucol_open")
private func collatorOpen(_ locale: UnsafePointer<CChar>, _ status: Status) -> OpaquePointer?

@_extern(c, "swift_ucol_close")
private func collatorClose(_ collator: OpaquePointer)

@_extern(c, "swift_ucol_setAttribute")
private func collatorSetAttribute(_ collator: OpaquePointer, _ attribute: Int32, _ value: Int32, _ status: Status)

@_extern(c, "swift_ucol_getVersion")
private func collatorVersion(_ collator: OpaquePointer, _ fourNumbers: UnsafeMutablePointer<UInt8>)

@_extern(c, "swift_ucol_strcollUTF8")
private func collatorCompare(
  _ collator: OpaquePointer, _ first: UnsafePointer<CChar>, _ firstLength: Int32, _ second: UnsafePointer<CChar>,
  _ secondLength: Int32, _ status: Status
) -> Int32

@_extern(c, "swift_ucol_getSortKey")
private func collatorSortKey(
  _ collator: OpaquePointer, _ text: UnsafePointer<UInt16>, _ length: Int32, _ key: UnsafeMutablePointer<UInt8>?,
  _ capacity: Int32
) -> Int32
