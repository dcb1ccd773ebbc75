import Foundation

// Foundation has these only on Apple's platforms.

extension PredicateExpressions {
  /// Whether one string has another in it, whatever their case and accents.
  public struct StringLocalizedStandardContains<Root: PredicateExpression, Other: PredicateExpression>:
    PredicateExpression
  where Root.Output: StringProtocol, Other.Output: StringProtocol {
    /// The string whose method is called.
    public let root: Root
    /// The method's argument.
    public let other: Other

    /// Creates the expression from its operands.
    public init(root: Root, other: Other) {
      self.root = root
      self.other = other
    }

    public func evaluate(_ bindings: PredicateBindings) throws -> Bool {
      try TextSearch.standardContains(String(root.evaluate(bindings)), String(other.evaluate(bindings)))
    }
  }

  // swift-format-ignore: AlwaysUseLowerCamelCase
  /// What `#Predicate` makes of a call of `localizedStandardContains`.
  public static func build_localizedStandardContains<Root, Other>(_ root: Root, _ other: Other)
    -> StringLocalizedStandardContains<Root, Other>
  {
    StringLocalizedStandardContains(root: root, other: other)
  }
}

extension PredicateExpressions.StringLocalizedStandardContains: Sendable where Root: Sendable, Other: Sendable {}

extension PredicateExpressions.StringLocalizedStandardContains: StandardPredicateExpression
where Root: StandardPredicateExpression, Other: StandardPredicateExpression {}

extension PredicateExpressions.StringLocalizedStandardContains: Codable where Root: Codable, Other: Codable {
  public init(from decoder: any Decoder) throws {
    var operands: any UnkeyedDecodingContainer = try decoder.unkeyedContainer()
    try self.init(root: operands.decode(Root.self), other: operands.decode(Other.self))
  }

  public func encode(to encoder: any Encoder) throws {
    var operands: any UnkeyedEncodingContainer = encoder.unkeyedContainer()
    try operands.encode(root)
    try operands.encode(other)
  }
}

extension PredicateExpressions {
  /// The order of two strings in the user's language.
  public struct StringLocalizedCompare<Root: PredicateExpression, Other: PredicateExpression>: PredicateExpression
  where Root.Output: StringProtocol, Other.Output: StringProtocol {
    /// The string whose method is called.
    public let root: Root
    /// The method's argument.
    public let other: Other

    /// Creates the expression from its operands.
    public init(root: Root, other: Other) {
      self.root = root
      self.other = other
    }

    public func evaluate(_ bindings: PredicateBindings) throws -> ComparisonResult {
      try TextSearch.localizedCompare(String(root.evaluate(bindings)), String(other.evaluate(bindings)))
    }
  }

  // swift-format-ignore: AlwaysUseLowerCamelCase
  /// What `#Predicate` makes of a call of `localizedCompare`.
  public static func build_localizedCompare<Root, Other>(_ root: Root, _ other: Other) -> StringLocalizedCompare<
    Root, Other
  > {
    StringLocalizedCompare(root: root, other: other)
  }
}

extension PredicateExpressions.StringLocalizedCompare: Sendable where Root: Sendable, Other: Sendable {}

extension PredicateExpressions.StringLocalizedCompare: StandardPredicateExpression
where Root: StandardPredicateExpression, Other: StandardPredicateExpression {}

extension PredicateExpressions.StringLocalizedCompare: Codable where Root: Codable, Other: Codable {
  public init(from decoder: any Decoder) throws {
    var operands: any UnkeyedDecodingContainer = try decoder.unkeyedContainer()
    try self.init(root: operands.decode(Root.self), other: operands.decode(Other.self))
  }

  public func encode(to encoder: any Encoder) throws {
    var operands: any UnkeyedEncodingContainer = encoder.unkeyedContainer()
    try operands.encode(root)
    try operands.encode(other)
  }
}

extension PredicateExpressions {
  /// The order of two strings, whatever their case.
  public struct StringCaseInsensitiveCompare<Root: PredicateExpression, Other: PredicateExpression>: PredicateExpression
  where Root.Output: StringProtocol, Other.Output: StringProtocol {
    /// The string whose method is called.
    public let root: Root
    /// The method's argument.
    public let other: Other

    /// Creates the expression from its operands.
    public init(root: Root, other: Other) {
      self.root = root
      self.other = other
    }

    public func evaluate(_ bindings: PredicateBindings) throws -> ComparisonResult {
      try TextSearch.caseInsensitiveCompare(String(root.evaluate(bindings)), String(other.evaluate(bindings)))
    }
  }

  // swift-format-ignore: AlwaysUseLowerCamelCase
  /// What `#Predicate` makes of a call of `caseInsensitiveCompare`.
  public static func build_caseInsensitiveCompare<Root, Other>(_ root: Root, _ other: Other)
    -> StringCaseInsensitiveCompare<Root, Other>
  {
    StringCaseInsensitiveCompare(root: root, other: other)
  }
}

extension PredicateExpressions.StringCaseInsensitiveCompare: Sendable where Root: Sendable, Other: Sendable {}

extension PredicateExpressions.StringCaseInsensitiveCompare: StandardPredicateExpression
where Root: StandardPredicateExpression, Other: StandardPredicateExpression {}

extension PredicateExpressions.StringCaseInsensitiveCompare: Codable where Root: Codable, Other: Codable {
  public init(from decoder: any Decoder) throws {
    var operands: any UnkeyedDecodingContainer = try decoder.unkeyedContainer()
    try self.init(root: operands.decode(Root.self), other: operands.decode(Other.self))
  }

  public func encode(to encoder: any Encoder) throws {
    var operands: any UnkeyedEncodingContainer = encoder.unkeyedContainer()
    try operands.encode(root)
    try operands.encode(other)
  }
}
