/// Hashes that are broken for security, and that old formats still need.
public enum Insecure {
  public typealias MD5Digest = HashDigest<MD5>
  public typealias SHA1Digest = HashDigest<SHA1>

  /// The MD5 hash.
  public struct MD5: HashFunction {
    public typealias Digest = HashDigest<MD5>

    public static var blockByteCount: Int { 64 }
    public static var byteCount: Int { 16 }
    public static var _algorithm: (name: String, byteCount: Int) { ("MD5", byteCount) }

    private var state: HashState = HashState(Self.self)

    public init() {}

    public mutating func update(bufferPointer: UnsafeRawBufferPointer) { state.update(bufferPointer) }
    public func finalize() -> Digest { Digest(bytes: state.result()) }
  }

  /// The SHA-1 hash.
  public struct SHA1: HashFunction {
    public typealias Digest = HashDigest<SHA1>

    public static var blockByteCount: Int { 64 }
    public static var byteCount: Int { 20 }
    public static var _algorithm: (name: String, byteCount: Int) { ("SHA1", byteCount) }

    private var state: HashState = HashState(Self.self)

    public init() {}

    public mutating func update(bufferPointer: UnsafeRawBufferPointer) { state.update(bufferPointer) }
    public func finalize() -> Digest { Digest(bytes: state.result()) }
  }
}
