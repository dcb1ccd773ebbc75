import Foundation

/// Which side of a view is its leading one.
public enum LayoutDirection: Hashable, CaseIterable, Sendable {
  case leftToRight
  case rightToLeft

  /// Layouts work from left to right, and their results pass through here.
  func apply(to placement: ChildPlacement, width: CGFloat) -> ChildPlacement {
    guard self == .rightToLeft else { return placement }
    var mirrored: ChildPlacement = placement
    mirrored.frame.origin.x = width - placement.frame.maxX
    return mirrored
  }
}

extension EnvironmentValues {
  /// Which side of a view is its leading one. By default it is that of the language that the app is shown in.
  public var layoutDirection: LayoutDirection {
    get { values[LayoutDirection.self, default: formatContext.user.direction] }
    set { values[LayoutDirection.self, default: .leftToRight] = newValue }
  }
}
