import Foundation

/// Something that a container or a context could not do. Its description names the cause.
///
/// Two errors are equal if they are of one kind, so `catch SwiftDataError.damagedStore` works.
public struct SwiftDataError: LocalizedError, Hashable, CustomStringConvertible {
  private let kind: String
  public let description: String

  private init(kind: String = #function) {
    self.kind = kind
    description = kind
  }

  init(_ kind: SwiftDataError, _ description: String) {
    self.kind = kind.kind
    self.description = description
  }

  public var errorDescription: String? { description }

  public static func == (first: SwiftDataError, second: SwiftDataError) -> Bool { first.kind == second.kind }

  public func hash(into hasher: inout Hasher) { hasher.combine(kind) }

  /// Matches any error, in a `catch` or a `switch`.
  public static func ~= (pattern: SwiftDataError, error: any Error) -> Bool { pattern == error as? SwiftDataError }

  /// Two configurations have one name, one file or one model.
  public static var duplicateConfiguration: SwiftDataError { SwiftDataError() }
  /// A configuration's name is too long for a file.
  public static var configurationFileNameTooLong: SwiftDataError { SwiftDataError() }
  /// A configuration's name cannot be that of a file.
  public static var configurationFileNameContainsInvalidCharacters: SwiftDataError { SwiftDataError() }
  /// A configuration has a model that the container does not.
  public static var configurationSchemaNotFoundInContainerSchema: SwiftDataError { SwiftDataError() }
  /// The models cannot be stored, or the store cannot be opened or migrated.
  public static var loadIssueModelContainer: SwiftDataError { SwiftDataError() }
  /// A save would break a rule of the schema.
  public static var modelValidationFailure: SwiftDataError { SwiftDataError() }
  /// The store is of a later version of the schema.
  public static var backwardMigration: SwiftDataError { SwiftDataError() }
  /// The migration plan does not have the store's schema, or the container does not have a model.
  public static var unknownSchema: SwiftDataError { SwiftDataError() }
  /// History that came after a token has been deleted.
  public static var historyTokenExpired: SwiftDataError { SwiftDataError() }

  // Apps may match these, but here they are never thrown: what SQL cannot do is done in memory.

  public static var unsupportedPredicate: SwiftDataError { SwiftDataError() }
  public static var unsupportedKeyPath: SwiftDataError { SwiftDataError() }
  public static var unsupportedSortDescriptor: SwiftDataError { SwiftDataError() }
  public static var includePendingChangesWithBatchSize: SwiftDataError { SwiftDataError() }
  public static var sortingPendingChangesWithIdentifiers: SwiftDataError { SwiftDataError() }
  public static var invalidTransactionFetchRequest: SwiftDataError { SwiftDataError() }
  public static var missingModelContext: SwiftDataError { SwiftDataError() }

  // These are Trellis's own.

  /// The file is not a whole store.
  public static var damagedStore: SwiftDataError { SwiftDataError() }
  /// The file was made by a later Trellis, by Apple's framework, or by some other program.
  public static var unsupportedStore: SwiftDataError { SwiftDataError() }
  /// Reading or writing failed, as on a full disk.
  public static var storeFailure: SwiftDataError { SwiftDataError() }
}

/// Tells of a failure that has no caller to throw to.
func report(_ summary: String, hint: String) {
  StrayDiagnostics.report(Diagnostic(summary: summary, hint: hint))
}
