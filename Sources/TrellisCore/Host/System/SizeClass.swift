import Foundation

/// Whether a window has as little room as a phone.
public enum UserInterfaceSizeClass: Hashable, Sendable {
  case compact, regular
}

extension EnvironmentValues {
  private enum HorizontalKey {}
  private enum VerticalKey {}

  /// `compact` in a window that is less than 600 points wide.
  public var horizontalSizeClass: UserInterfaceSizeClass? {
    get { values[HorizontalKey.self, default: UserInterfaceSizeClass?.some(.regular)] }
    set { values[HorizontalKey.self, default: UserInterfaceSizeClass?.some(.regular)] = newValue }
  }

  /// `compact` in a window that is less than 320 points high.
  public var verticalSizeClass: UserInterfaceSizeClass? {
    get { values[VerticalKey.self, default: UserInterfaceSizeClass?.some(.regular)] }
    set { values[VerticalKey.self, default: UserInterfaceSizeClass?.some(.regular)] = newValue }
  }

  mutating func setSizeClasses(for size: CGSize) {
    (horizontalSizeClass, verticalSizeClass) = (
      size.width < 600 ? .compact : .regular, size.height < 320 ? .compact : .regular
    )
  }
}
