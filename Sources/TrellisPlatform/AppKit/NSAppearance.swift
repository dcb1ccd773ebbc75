import TrellisCore

/// Stands in for AppKit's appearance, for making a colour that follows the scheme.
public struct NSAppearance: Hashable, Sendable {
  /// Light or dark.
  public enum Name: Hashable, Sendable {
    case aqua, darkAqua, vibrantLight, vibrantDark

    package var isDark: Bool { self == .darkAqua || self == .vibrantDark }
  }

  public let name: Name

  package init(name: Name) { self.name = name }

  /// Creates an appearance. It never fails here.
  public init?(named name: Name) { self.name = name }

  /// Returns the first of some names that is as light or as dark as this appearance.
  public func bestMatch(from names: [Name]) -> Name? { names.first { $0.isDark == name.isDark } }
}

extension NSColor {
  /// Creates a colour that follows the scheme. The provider is asked at once, for each of the two.
  public convenience init(name: String?, dynamicProvider: (NSAppearance) -> NSColor) {
    self.init { dynamicProvider(NSAppearance(name: $0.userInterfaceStyle == .dark ? .darkAqua : .aqua)) }
  }
}
