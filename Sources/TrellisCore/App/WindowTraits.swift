import Foundation

/// How a window's views limit its size.
public struct WindowResizability: Hashable, Sendable {
  fileprivate let limitsGrowth: Bool

  /// The same as `contentMinSize`.
  public static let automatic: WindowResizability = .contentMinSize
  /// The window is no smaller than its views can be.
  public static let contentMinSize: WindowResizability = WindowResizability(limitsGrowth: false)
  /// The window is neither smaller nor larger than its views can be.
  public static let contentSize: WindowResizability = WindowResizability(limitsGrowth: true)
}

/// What a scene and its views ask of their window.
package struct WindowTraits: Equatable {
  package let title: String?
  package let defaultSize: CGSize?
  package let minimumSize: CGSize
  /// Its lengths may be infinite.
  package let maximumSize: CGSize

  /// Call from a rule.
  @MainActor
  init(of content: Element) {
    let scene: SceneTraits? = content.instance.services.link.scene
    title = scene?.title
    let isValid: Bool = scene?.defaultSize.map { $0.width >= 0 && $0.height >= 0 } ?? true
    if !isValid {
      content.instance.report("A window's default size is negative or not a number.", hint: "Check `defaultSize`.")
    }
    defaultSize = isValid ? scene?.defaultSize : nil
    minimumSize = content.size(for: .zero)
    maximumSize =
      scene?.resizability?.limitsGrowth == true
      ? content.size(for: .infinity) : CGSize(width: CGFloat.infinity, height: .infinity)
  }
}
