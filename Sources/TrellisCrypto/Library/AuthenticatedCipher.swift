import Foundation
import TrellisFoundation

/// One run of a cipher that also makes or checks a tag.
struct AuthenticatedCipher {
  static let nonceLength: Int = 12
  static let tagLength: Int = 16
  /// The library counts in 32 bits.
  private static let pieceLength: Int = 1 << 30

  let name: String
  let key: SymmetricKey
  let nonce: [UInt8]
  let authenticated: Data

  func seal(_ message: Data) throws -> (ciphertext: Data, tag: Data) {
    try run(over: message, isSealing: true) { context, ciphertext in
      var tag: [UInt8] = Array(repeating: 0, count: Self.tagLength)
      try OpenSSL.attempt(finish(context))
      try OpenSSL.attempt(OpenSSL.controlCipher(context, OpenSSL.getTag, Int32(tag.count), &tag))
      return (ciphertext, Data(tag))
    }
  }

  func open(_ ciphertext: Data, tag: Data) throws -> Data {
    try run(over: ciphertext, isSealing: false) { context, message in
      var tag: [UInt8] = Array(tag)
      try OpenSSL.attempt(OpenSSL.controlCipher(context, OpenSSL.setTag, Int32(tag.count), &tag))
      defer { OpenSSL.clearErrors() }
      guard finish(context) == 1 else { throw CryptoKitError.authenticationFailure }
      return message
    }
  }

  private func run<Result>(over input: Data, isSealing: Bool, then end: (Handle, Data) throws -> Result) throws
    -> Result
  {
    try OpenSSL.library.require()
    let context: Handle = try OpenSSL.attempt(OpenSSL.newCiphering())
    defer { OpenSSL.freeCiphering(context) }
    let direction: Int32 = isSealing ? 1 : 0
    try OpenSSL.attempt(OpenSSL.startCipher(context, OpenSSL.cipherNamed(name), nil, nil, nil, direction))
    try OpenSSL.attempt(OpenSSL.controlCipher(context, OpenSSL.setNonceLength, Int32(clamping: nonce.count), nil))
    try OpenSSL.attempt(
      key.withUnsafeBytes { OpenSSL.startCipher(context, nil, nil, $0.baseAddress, nonce, direction) })
    try feed(authenticated, to: context, output: nil)
    var output: Data = Data(count: input.count)
    try output.withUnsafeMutableBytes { try feed(input, to: context, output: $0.baseAddress) }
    return try end(context, output)
  }

  /// Both ciphers give one byte for each that they take. With no output, the bytes only count towards the tag.
  private func feed(_ input: Data, to context: Handle, output: UnsafeMutableRawPointer?) throws {
    try input.withUnsafeBytes { (bytes: UnsafeRawBufferPointer) in
      for start: Int in stride(from: 0, to: bytes.count, by: Self.pieceLength) {
        var count: Int32 = Int32(min(Self.pieceLength, bytes.count - start))
        let piece: UnsafeRawPointer? = bytes.baseAddress?.advanced(by: start)
        try OpenSSL.attempt(OpenSSL.updateCipher(context, output?.advanced(by: start), &count, piece, count))
      }
    }
  }

  private func finish(_ context: Handle) -> Int32 {
    var rest: [UInt8] = Array(repeating: 0, count: 32)
    var count: Int32 = 0
    return OpenSSL.finishCipher(context, &rest, &count)
  }
}
