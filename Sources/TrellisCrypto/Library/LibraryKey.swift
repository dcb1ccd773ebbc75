import TrellisFoundation

/// Owns a key of OpenSSL's. The library lets threads share one that is no longer changed.
final class LibraryKey: @unchecked Sendable {
  let handle: Handle

  init(taking handle: Handle?) throws {
    self.handle = try OpenSSL.attempt(handle)
  }

  convenience init(_ algorithm: String, privateBytes bytes: [UInt8]) throws {
    try OpenSSL.library.require()
    // The extra byte gives an empty key an address.
    try self.init(taking: OpenSSL.newRawPrivateKey(nil, algorithm, nil, bytes + [0], UInt(bytes.count)))
  }

  convenience init(_ algorithm: String, publicBytes bytes: [UInt8]) throws {
    try OpenSSL.library.require()
    try self.init(taking: OpenSSL.newRawPublicKey(nil, algorithm, nil, bytes, UInt(bytes.count)))
  }

  deinit { OpenSSL.freeKey(handle) }

  func withOperation<Result>(_ body: (Handle) throws -> Result) throws -> Result {
    let operation: Handle = try OpenSSL.attempt(OpenSSL.newOperation(handle, nil))
    defer { OpenSSL.freeOperation(operation) }
    return try body(operation)
  }

  func sharedSecret(with peer: LibraryKey) throws -> SharedSecret {
    try withOperation { operation in
      try OpenSSL.attempt(OpenSSL.startDerive(operation))
      try OpenSSL.attempt(withExtendedLifetime(peer) { OpenSSL.setPeer(operation, peer.handle) })
      return SharedSecret(key: SymmetricKey(data: try OpenSSL.output(atMost: 66) { OpenSSL.derive(operation, $0, $1) }))
    }
  }
}
