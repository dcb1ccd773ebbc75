import Foundation

/// Runs a read or a write of a file. Linux has no service that coordinates programs, so it runs at once.
open class NSFileCoordinator: NSObject {
  public struct ReadingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let withoutChanges: Self = Self(rawValue: 1)
  }

  public struct WritingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let forDeleting: Self = Self(rawValue: 1)
    public static let forMoving: Self = Self(rawValue: 2)
    public static let forMerging: Self = Self(rawValue: 4)
    public static let forReplacing: Self = Self(rawValue: 8)
  }

  public override init() {}

  /// There are no presenters here.
  public init(filePresenter: Never?) {}

  open func coordinate(
    readingItemAt url: URL, options: ReadingOptions = [], error: UnsafeMutablePointer<NSError?>?,
    byAccessor reader: (URL) -> Void
  ) {
    reader(url)
  }

  open func coordinate(
    writingItemAt url: URL, options: WritingOptions = [], error: UnsafeMutablePointer<NSError?>?,
    byAccessor writer: (URL) -> Void
  ) {
    writer(url)
  }
}
