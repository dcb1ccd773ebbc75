import Foundation

extension LayoutDirection {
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
    get { values[LayoutDirection.self, default: formatContext.user.mirrorsApp ? .rightToLeft : .leftToRight] }
    set { values[LayoutDirection.self, default: .leftToRight] = newValue }
  }
}
