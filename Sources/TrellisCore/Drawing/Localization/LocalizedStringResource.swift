import Foundation

/// A key, with its table and bundle, that is translated when it is used.
public struct LocalizedStringResource: Equatable, Sendable, ExpressibleByStringInterpolation {
  /// Where a resource's table is.
  public enum BundleDescription: Sendable {
    case main
    case atURL(URL)
  }

  /// What is looked up.
  public let key: String
  /// The text if there is no translation.
  public let defaultValue: String.LocalizationValue
  /// The table's name, or `nil` for "Localizable".
  public let table: String?
  /// The locale that it is translated into, and that writes its numbers. `Locale.current` stands for the user's.
  public var locale: Locale
  private let bundle: Bundle?

  /// Creates a resource whose key is also its default.
  public init(
    _ value: String.LocalizationValue, table: String? = nil, locale: Locale = .current, bundle: Bundle? = nil,
    comment: StaticString? = nil
  ) {
    (key, defaultValue, self.table, self.locale, self.bundle) = (value.key, value, table, locale, bundle)
  }

  /// Creates a resource whose key is also its default, in a bundle that is described.
  @_disfavoredOverload
  public init(
    _ value: String.LocalizationValue, table: String? = nil, locale: Locale = .current, bundle: BundleDescription,
    comment: StaticString? = nil
  ) {
    let found: Bundle? = if case .atURL(let url) = bundle { Bundle(url: url) } else { nil }
    self.init(value, table: table, locale: locale, bundle: found)
  }

  /// Creates a resource with a key and a separate default.
  public init(
    _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, locale: Locale = .current,
    bundle: Bundle? = nil, comment: StaticString? = nil
  ) {
    (self.key, self.defaultValue, self.table, self.locale, self.bundle) = (
      key.description, defaultValue, table, locale, bundle
    )
  }

  public init(stringLiteral value: String) { self.init(String.LocalizationValue(value), table: nil) }

  public init(stringInterpolation: LocalizedStringKey.StringInterpolation) {
    self.init(String.LocalizationValue(stringInterpolation: stringInterpolation), table: nil)
  }

  var strings: StringsTable? { StringsTable.named(table, in: bundle) }
  var untranslated: Translation { Translation(language: "en", forms: ["other": defaultValue.key]) }
}

extension Text {
  /// Creates text that shows the translation of a resource.
  @_disfavoredOverload
  public init(_ resource: LocalizedStringResource) {
    let arguments: [FormatArgument] = resource.defaultValue.arguments
    let key: LocalizedStringKey = LocalizedStringKey(
      key: resource.key, arguments: arguments, untranslated: resource.untranslated.text(with: arguments))
    self =
      resource.locale == .current || resource.locale == .autoupdatingCurrent
      ? key.text(in: resource.strings)
      : resource.strings.map { TranslatableText(key, table: $0).text(in: [resource.locale.identifier]) }
        ?? key.untranslated
  }
}

extension LocalizedStringKey.StringInterpolation {
  /// Inserts the translation of a resource.
  @_disfavoredOverload
  public mutating func appendInterpolation(_ resource: LocalizedStringResource) { appendInterpolation(Text(resource)) }
}
