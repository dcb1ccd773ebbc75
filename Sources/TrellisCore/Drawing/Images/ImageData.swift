import Foundation

/// The contents of an image file that an app has given as bytes. Equal contents share one, so it is compared quickly.
package protocol ImageData: AnyObject, Sendable {
  var count: Int { get }
  /// No other in the process has had it.
  var serial: Int { get }
  func withBytes<Result>(_ body: (UnsafeRawBufferPointer) -> Result) -> Result
}

/// The same, as a value that can be hashed.
package struct AnyImageData: Hashable, Sendable {
  package let base: any ImageData

  package init(_ base: any ImageData) {
    self.base = base
  }

  package static func == (first: AnyImageData, second: AnyImageData) -> Bool { first.base === second.base }
  package func hash(into hasher: inout Hasher) { hasher.combine(base.serial) }
}
