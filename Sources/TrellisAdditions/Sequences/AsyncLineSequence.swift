import Foundation

/// The lines of some UTF-8 bytes, without their endings. As on Apple's platforms, empty lines are left out.
public struct AsyncLineSequence<Base: AsyncSequence>: AsyncSequence where Base.Element == UInt8 {
  public struct AsyncIterator: AsyncIteratorProtocol {
    fileprivate var bytes: Base.AsyncIterator

    public mutating func next() async throws -> String? {
      var line: [UInt8] = []
      while let byte: UInt8 = try await bytes.next() {
        line.append(byte)
        let ending: Int = Self.lengthOfEnding(of: line)
        line.removeLast(ending)
        if ending > 0, !line.isEmpty { break }
      }
      return line.isEmpty ? nil : String(decoding: line, as: UTF8.self)
    }

    /// Besides the usual ones, there are U+0085, U+2028 and U+2029.
    private static func lengthOfEnding(of line: [UInt8]) -> Int {
      switch line[line.count - 1] {
      case 0x0A...0x0D: 1
      case 0x85: line.dropLast().last == 0xC2 ? 2 : 0
      case 0xA8, 0xA9: line.dropLast().suffix(2) == [0xE2, 0x80] ? 3 : 0
      default: 0
      }
    }
  }

  fileprivate let base: Base

  public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(bytes: base.makeAsyncIterator()) }
}

extension AsyncLineSequence: Sendable where Base: Sendable {}

extension AsyncSequence where Element == UInt8 {
  /// The lines that the bytes spell.
  public var lines: AsyncLineSequence<Self> { AsyncLineSequence(base: self) }
}
