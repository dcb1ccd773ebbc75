// swift-format-ignore-file: NoLeadingUnderscores

import Foundation

/// A cryptographic hash, which takes its data in any number of pieces.
public protocol HashFunction: Sendable {
  associatedtype Digest: TrellisCrypto.Digest

  static var blockByteCount: Int { get }
  /// OpenSSL's name for it, and the length of its digest.
  static var _algorithm: (name: String, byteCount: Int) { get }

  init()

  mutating func update(bufferPointer: UnsafeRawBufferPointer)
  func finalize() -> Digest
}

extension HashFunction {
  public static func hash(data: some DataProtocol) -> Digest {
    var function: Self = Self()
    function.update(data: data)
    return function.finalize()
  }

  public mutating func update(data: some DataProtocol) {
    for region in data.regions { region.withUnsafeBytes { update(bufferPointer: $0) } }
  }
}
