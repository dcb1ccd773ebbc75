import Foundation
import TrellisFoundation

extension OpenSSL {
  /// Takes this thread's error. One that was left would be blamed on the next user of the library, such as TLS.
  static func takeError() -> CryptoKitError {
    defer { clearErrors() }
    return .underlyingCoreCryptoError(error: Int32(truncatingIfNeeded: lastError()))
  }

  static func attempt(_ status: Int32) throws {
    if status != 1 { throw takeError() }
  }

  static func attempt(_ object: Handle?) throws -> Handle {
    guard let object else { throw takeError() }
    return object
  }

  /// For Apple's calls that cannot throw. No value would be safe to make up, so the app ends.
  static func insist<Result>(_ body: () throws -> Result) -> Result {
    do {
      return try body()
    } catch {
      fatalError("OpenSSL refused an operation that cannot fail on Apple's systems: \(error)")
    }
  }

  /// Returns what a function writes to a buffer, whose length it takes and then corrects.
  static func output(atMost capacity: Int, _ write: (Out<UInt8>, Out<UInt>) -> Int32) throws -> [UInt8] {
    var bytes: [UInt8] = Array(repeating: 0, count: capacity)
    var count: UInt = UInt(capacity)
    try attempt(write(&bytes, &count))
    bytes.removeLast(capacity - Int(count))
    return bytes
  }

  /// Returns an object's DER. The function tells the length when it is given no buffer.
  static func encoding(of object: Handle, by write: (Handle, Out<UnsafeMutableRawPointer?>?) -> Int32) -> Data {
    var bytes: Data = Data(count: Int(write(object, nil)))
    bytes.withUnsafeMutableBytes { buffer in
      var cursor: UnsafeMutableRawPointer? = buffer.baseAddress
      _ = write(object, &cursor)
    }
    return bytes
  }

  /// Returns the object in some DER, which the caller must free.
  static func decoding(_ bytes: [UInt8], by read: (Handle?, Out<UnsafeRawPointer?>, Int) -> Handle?) throws -> Handle {
    let object: Handle? = bytes.withUnsafeBytes { buffer in
      var cursor: UnsafeRawPointer? = buffer.baseAddress
      return buffer.isEmpty ? nil : read(nil, &cursor, buffer.count)
    }
    clearErrors()
    guard let object else { throw CryptoKitASN1Error.invalidASN1Object }
    return object
  }

  /// Returns a number with its most significant byte first, padded to a length.
  static func bytes(of number: Handle, count: Int) throws -> [UInt8] {
    var bytes: [UInt8] = Array(repeating: 0, count: count)
    guard writeNumber(number, &bytes, Int32(count)) == count else { throw CryptoKitError.incorrectParameterSize }
    return bytes
  }

  static func random(count: Int) -> [UInt8] {
    insist { try output(atMost: count) { bytes, _ in randomBytes(bytes, Int32(count)) } }
  }

  /// Takes as long wherever the difference is.
  static func areEqual(_ first: [UInt8], _ second: [UInt8]) -> Bool {
    first.count == second.count && compare(first, second, UInt(first.count)) == 0
  }
}

extension ContiguousBytes {
  var byteArray: [UInt8] { withUnsafeBytes { Array($0) } }
}

extension [UInt8] {
  var hexadecimal: String { map { String(format: "%02x", $0) }.joined() }
}
