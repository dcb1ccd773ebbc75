// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

public typealias SecRandomRef = OpaquePointer

/// The kernel's generator, which is the only one.
public var kSecRandomDefault: SecRandomRef? { nil }

/// Fills a buffer with bytes that are fit for keys.
@discardableResult
public func SecRandomCopyBytes(_ rnd: SecRandomRef?, _ count: Int, _ bytes: UnsafeMutableRawPointer) -> Int32 {
  guard count >= 0 else { return errSecParam }
  // The most that one call gives.
  let piece: Int = 256
  let isFilled: Bool = stride(from: 0, to: count, by: piece).allSatisfy {
    getentropy(bytes + $0, min(piece, count - $0)) == 0
  }
  return isFilled ? errSecSuccess : errSecIO
}
