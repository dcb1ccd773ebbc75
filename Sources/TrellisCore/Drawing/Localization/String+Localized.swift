import Foundation

extension String {
  /// A key to translate, with any values that are interpolated into it.
  public struct LocalizationValue: Equatable, Sendable, ExpressibleByStringInterpolation {
    let key: String
    let arguments: [FormatArgument]

    /// Creates a key from a string.
    public init(_ value: String) { (key, arguments) = (value, []) }

    public init(stringLiteral value: String) { self.init(value) }

    public init(stringInterpolation: LocalizedStringKey.StringInterpolation) {
      (key, arguments) = (stringInterpolation.key, stringInterpolation.arguments)
    }
  }

  /// Creates the translation of a key, or else the key itself.
  public init(
    localized value: LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale = .current,
    comment: StaticString? = nil
  ) {
    self.init(localized: LocalizedStringResource(value, table: table, locale: locale, bundle: bundle))
  }

  /// Creates the translation of a key, or else a default, whose interpolated values serve both.
  public init(
    localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
    locale: Locale = .current, comment: StaticString? = nil
  ) {
    self.init(
      localized: LocalizedStringResource(key, defaultValue: defaultValue, table: table, locale: locale, bundle: bundle))
  }

  /// Creates the translation of a resource.
  @_disfavoredOverload
  public init(localized resource: LocalizedStringResource) {
    let context: FormatContext = .outsideViews(locale: resource.locale)
    let found: Translation? = resource.strings?.translation(of: resource.key, into: context.languages)
    self = (found ?? resource.untranslated).string(with: resource.defaultValue.arguments, in: context)
  }
}
