// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation
import TrellisGraph

// Foundation's function reads neither string catalogs nor the user's language. One with its signature would be
// ambiguous, so there is one for each way to call it: the compiler prefers a call that needs no default argument.

/// Returns the translation of a key, or else the key.
public func NSLocalizedString(_ key: String, comment: String) -> String {
  translate(key, table: nil, bundle: nil, value: key)
}

/// Returns the translation of a key, or else `value`.
public func NSLocalizedString(_ key: String, value: String, comment: String) -> String {
  translate(key, table: nil, bundle: nil, value: value)
}

/// Returns the translation of a key, or else the key.
public func NSLocalizedString(_ key: String, bundle: Bundle, comment: String) -> String {
  translate(key, table: nil, bundle: bundle, value: key)
}

/// Returns the translation of a key, or else `value`.
public func NSLocalizedString(_ key: String, bundle: Bundle, value: String, comment: String) -> String {
  translate(key, table: nil, bundle: bundle, value: value)
}

/// Returns the translation of a key, or else the key.
public func NSLocalizedString(_ key: String, tableName: String, comment: String) -> String {
  translate(key, table: tableName, bundle: nil, value: key)
}

/// Returns the translation of a key, or else `value`.
public func NSLocalizedString(_ key: String, tableName: String, value: String, comment: String) -> String {
  translate(key, table: tableName, bundle: nil, value: value)
}

/// Returns the translation of a key, or else the key.
public func NSLocalizedString(_ key: String, tableName: String, bundle: Bundle, comment: String) -> String {
  translate(key, table: tableName, bundle: bundle, value: key)
}

/// Returns the translation of a key, or else `value`.
public func NSLocalizedString(_ key: String, tableName: String, bundle: Bundle, value: String, comment: String)
  -> String
{
  translate(key, table: tableName, bundle: bundle, value: value)
}

/// The plural forms behind the formats that have been handed out.
private let plurals: Locked<[String: Translation]> = Locked([:])

private func translate(_ key: String, table: String?, bundle: Bundle?, value: String) -> String {
  guard let translation: Translation = StringsTable.named(table, in: bundle)?.translation(of: key, for: nil) else {
    return value.isEmpty ? key : value
  }
  let format: String = translation.string(with: [])
  if translation.isPlural { plurals.withValue { $0[format] = translation } }
  return format
}

extension String {
  /// Fills in a format from `NSLocalizedString`, in the plural form that the argument calls for.
  public static func localizedStringWithFormat(_ format: String, _ first: any CVarArg) -> String {
    String(localizedFormat: format, arguments: [first])
  }

  /// Fills in a format from `NSLocalizedString`, in the plural forms that the arguments call for.
  public static func localizedStringWithFormat(_ format: String, _ first: any CVarArg, _ second: any CVarArg) -> String
  {
    String(localizedFormat: format, arguments: [first, second])
  }

  private init(localizedFormat format: String, arguments: [any CVarArg]) {
    let numbers: [Double?] = arguments.map { Double(numeric: $0) }
    self.init(format: plurals.withValue { $0[format] }?.format(for: numbers) ?? format, arguments: arguments)
  }
}
