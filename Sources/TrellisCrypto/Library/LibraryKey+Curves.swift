import Foundation
import TrellisFoundation

extension LibraryKey {
  /// A new key on a curve, or with `startParameters` an empty one.
  static func generated(on curve: (some NISTCurve).Type, start: (Handle) -> Int32) throws -> LibraryKey {
    let operation: Handle = try OpenSSL.attempt(OpenSSL.newNamedOperation(nil, "EC", nil))
    defer { OpenSSL.freeOperation(operation) }
    var key: Handle? = nil
    try OpenSSL.attempt(start(operation))
    try OpenSSL.attempt(OpenSSL.setGroup(operation, curve._group.name))
    try OpenSSL.attempt(OpenSSL.generate(operation, &key))
    return try LibraryKey(taking: key)
  }

  /// Throws unless the key is on the curve, and passes one of the library's checks.
  func validate(on curve: (some NISTCurve).Type, by check: (Handle) -> Int32) throws {
    let name: [UInt8] = try OpenSSL.output(atMost: 64) { bytes, count in
      bytes.withMemoryRebound(to: CChar.self, capacity: 64) { OpenSSL.groupName(handle, $0, 64, count) }
    }
    guard name.elementsEqual(curve._group.name.utf8) else { throw CryptoKitError.incorrectKeySize }
    try withOperation { try OpenSSL.attempt(check($0)) }
  }

  /// Some of the key's numbers in a row, by the library's names for them.
  func numbers(_ names: [String], on curve: (some NISTCurve).Type) -> Data {
    OpenSSL.insist {
      try names.reduce(into: Data()) { bytes, name in
        var number: Handle? = nil
        try OpenSSL.attempt(OpenSSL.keyNumber(handle, name, &number))
        defer { number.map(OpenSSL.freeNumber) }
        bytes += try OpenSSL.bytes(of: OpenSSL.attempt(number), count: curve._group.byteCount)
      }
    }
  }
}
