import Foundation

extension PersonNameComponents {
  /// Writes a person's name. Names in Chinese, Japanese and Korean have the family's first.
  public struct FormatStyle: Foundation.FormatStyle, Sendable {
    /// How much of the name is written.
    public enum Style: Int, Codable, Hashable, Sendable {
      case short, medium, long, abbreviated
    }

    public var style: Style

    public init(style: Style = .medium) { self.style = style }

    public func format(_ name: PersonNameComponents) -> String {
      let main: [String] = [name.givenName, name.familyName].compactMap(\.self).filter { !$0.isEmpty }
      let isEastAsian: Bool =
        !main.isEmpty
        && main.joined().unicodeScalars.allSatisfy {
          $0.properties.isIdeographic || (0x3040...0x30FF).contains($0.value) || (0xAC00...0xD7AF).contains($0.value)
        }
      let parts: [String?] =
        switch style {
        case .short: [name.nickname ?? main.first]
        case _ where isEastAsian: [style == .abbreviated ? main.last : main.reversed().joined()]
        case .abbreviated: [main.map { $0.prefix(1).uppercased() }.joined()]
        case .medium: main.isEmpty ? [name.nickname] : main
        case .long: [name.namePrefix, name.givenName, name.middleName, name.familyName, name.nameSuffix]
        }
      return parts.compactMap(\.self).filter { !$0.isEmpty }.joined(separator: " ")
    }
  }

  /// Returns the given name and the family name.
  public func formatted() -> String { FormatStyle().format(self) }

  /// Returns the name in a format.
  public func formatted<Style: Foundation.FormatStyle>(_ style: Style) -> Style.FormatOutput
  where Style.FormatInput == Self {
    style.format(self)
  }
}

extension FormatStyle where Self == PersonNameComponents.FormatStyle {
  /// Returns a style that writes a person's name.
  public static func name(style: Self.Style) -> Self { Self(style: style) }
}
