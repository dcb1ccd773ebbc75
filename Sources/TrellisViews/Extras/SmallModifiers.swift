import Foundation
import TrellisCore

/// The outline of bordered buttons.
public struct ButtonBorderShape: Equatable, Sendable {
  /// `nil` for that of the theme.
  let cornerRadius: CGFloat?

  public static let automatic: ButtonBorderShape = ButtonBorderShape(cornerRadius: nil)
  public static let roundedRectangle: ButtonBorderShape = ButtonBorderShape(cornerRadius: nil)
  public static let capsule: ButtonBorderShape = .roundedRectangle(radius: 10_000)
  /// A capsule, which is a circle for a label that is as high as it is wide.
  public static let circle: ButtonBorderShape = .capsule

  public static func roundedRectangle(radius: CGFloat) -> ButtonBorderShape { ButtonBorderShape(cornerRadius: radius) }
}

extension EnvironmentValues {
  private enum BorderShapeKey: EnvironmentKey {
    static let defaultValue: ButtonBorderShape = .automatic
  }

  var buttonBorderShape: ButtonBorderShape {
    get { self[BorderShapeKey.self] }
    set { self[BorderShapeKey.self] = newValue }
  }
}

extension View {
  /// Sets the outline of the bordered buttons in this view.
  nonisolated public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View {
    environment(\.buttonBorderShape, shape)
  }

  /// Adds a window's usual margin.
  nonisolated public func scenePadding(_ edges: Edge.Set = .all) -> some View { padding(edges) }

  /// Mirrors what the view draws where writing goes from right to left.
  nonisolated public func flipsForRightToLeftLayoutDirection(_ enabled: Bool) -> some View {
    layoutDirectionBehavior(enabled ? .mirrors : .fixed)
  }

  /// Says in which direction of writing, if any, what the view draws is mirrored.
  nonisolated public func layoutDirectionBehavior(_ behavior: LayoutDirectionBehavior) -> some View {
    modifier(Flipping(behavior: behavior))
  }

  /// Adds a window's usual margin.
  nonisolated public func scenePadding(_ padding: ScenePadding, edges: Edge.Set = .all) -> some View {
    scenePadding(edges)
  }
}

/// A window's margin. There is one size here.
public enum ScenePadding: Hashable, Sendable {
  case minimum, navigationBar
}

extension ButtonBorderShape: InsettableShape {
  /// A rounded rectangle, whose corners are by default those of a desktop's button.
  public func path(in rect: CGRect) -> Path { outline.path(in: rect) }
  public func inset(by amount: CGFloat) -> some InsettableShape { outline.inset(by: amount) }

  private var outline: RoundedRectangle { RoundedRectangle(cornerRadius: cornerRadius ?? 6) }
}

extension Shape where Self == ButtonBorderShape {
  public static var buttonBorder: ButtonBorderShape { .automatic }
}

private struct Flipping {
  let behavior: LayoutDirectionBehavior
  @Environment(\.layoutDirection) var direction: LayoutDirection
}

extension Flipping: ViewModifier, BuiltInView {
  func body(content: Content) -> some View { content.scaleEffect(x: behavior == .mirrors(in: direction) ? -1 : 1) }
}
