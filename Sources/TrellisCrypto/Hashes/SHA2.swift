public typealias SHA256Digest = HashDigest<SHA256>
public typealias SHA384Digest = HashDigest<SHA384>
public typealias SHA512Digest = HashDigest<SHA512>

/// The SHA-2 hash with a digest of 256 bits.
public struct SHA256: HashFunction {
  public typealias Digest = HashDigest<SHA256>

  public static var blockByteCount: Int { 64 }
  public static var byteCount: Int { 32 }
  public static var _algorithm: (name: String, byteCount: Int) { ("SHA256", byteCount) }

  private var state: HashState = HashState(Self.self)

  public init() {}

  public mutating func update(bufferPointer: UnsafeRawBufferPointer) { state.update(bufferPointer) }
  public func finalize() -> Digest { Digest(bytes: state.result()) }
}

/// The SHA-2 hash with a digest of 384 bits.
public struct SHA384: HashFunction {
  public typealias Digest = HashDigest<SHA384>

  public static var blockByteCount: Int { 128 }
  public static var byteCount: Int { 48 }
  public static var _algorithm: (name: String, byteCount: Int) { ("SHA384", byteCount) }

  private var state: HashState = HashState(Self.self)

  public init() {}

  public mutating func update(bufferPointer: UnsafeRawBufferPointer) { state.update(bufferPointer) }
  public func finalize() -> Digest { Digest(bytes: state.result()) }
}

/// The SHA-2 hash with a digest of 512 bits.
public struct SHA512: HashFunction {
  public typealias Digest = HashDigest<SHA512>

  public static var blockByteCount: Int { 128 }
  public static var byteCount: Int { 64 }
  public static var _algorithm: (name: String, byteCount: Int) { ("SHA512", byteCount) }

  private var state: HashState = HashState(Self.self)

  public init() {}

  public mutating func update(bufferPointer: UnsafeRawBufferPointer) { state.update(bufferPointer) }
  public func finalize() -> Digest { Digest(bytes: state.result()) }
}
