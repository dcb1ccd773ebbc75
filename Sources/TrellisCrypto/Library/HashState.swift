import TrellisFoundation

/// Owns a context of OpenSSL's for hashing or signing.
final class HashContext {
  let handle: Handle = OpenSSL.insist { try OpenSSL.attempt(OpenSSL.newHashing()) }

  deinit { OpenSSL.freeHashing(handle) }

  func copy() -> HashContext {
    let copy: HashContext = HashContext()
    OpenSSL.insist { try OpenSSL.attempt(OpenSSL.copyHashing(copy.handle, handle)) }
    return copy
  }
}

/// A hash or an HMAC in progress, as a value. A context that is shared is only ever copied.
struct HashState: @unchecked Sendable {
  private var context: HashContext = HashContext()
  private let hasKey: Bool

  init(_ function: (some HashFunction).Type, key: SymmetricKey? = nil) {
    hasKey = key != nil
    let (context, digest): (Handle, Handle?) = (context.handle, OpenSSL.digestNamed(function._algorithm.name))
    OpenSSL.insist {
      guard let key else { return try OpenSSL.attempt(OpenSSL.startDigest(context, digest, nil)) }
      let secret: LibraryKey = try LibraryKey("HMAC", privateBytes: key.byteArray)
      try OpenSSL.attempt(
        withExtendedLifetime(secret) { OpenSSL.startSigning(context, nil, digest, nil, secret.handle) })
    }
  }

  mutating func update(_ bytes: UnsafeRawBufferPointer) {
    guard !bytes.isEmpty else { return }
    if !isKnownUniquelyReferenced(&context) { context = context.copy() }
    let update: (Handle, UnsafeRawPointer?, UInt) -> Int32 = hasKey ? OpenSSL.updateSigning : OpenSSL.updateDigest
    OpenSSL.insist { try OpenSSL.attempt(update(context.handle, bytes.baseAddress, UInt(bytes.count))) }
  }

  func result() -> [UInt8] {
    let copy: HashContext = context.copy()
    defer { withExtendedLifetime(copy) {} }
    return OpenSSL.insist {
      try OpenSSL.output(atMost: 64) { bytes, count in
        if hasKey { return OpenSSL.finishSigning(copy.handle, bytes, count) }
        var length: UInt32 = 0
        defer { count.pointee = UInt(length) }
        return OpenSSL.finishDigest(copy.handle, bytes, &length)
      }
    }
  }
}
