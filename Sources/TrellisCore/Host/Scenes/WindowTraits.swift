import Foundation
import TrellisGraph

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
  /// Whether the window takes each new default size, and not only the first.
  package let followsDefaultSize: Bool
  package let minimumSize: CGSize
  /// Its lengths may be infinite.
  package let maximumSize: CGSize
  package let position: WindowPosition?
  package let level: WindowLevel
  package let isResizable: Bool
  package let isClosable: Bool

  /// Call from a rule.
  @MainActor
  init(of content: Element) {
    let link: HostLink = content.instance.services.link
    let scene: SceneTraits = link.scene ?? SceneTraits()
    let wishes: [WindowWishes.Resolved] = content.instance.services[WindowWishes.self].byOrder.value.sorted {
      $0.key < $1.key
    }.map(\.value)
    let hidesTitle: Bool = scene.hidesTitle == true || wishes.contains { $0.wish.hidesTitle }
    title = hidesTitle ? "" : wishes.compactMap(\.title).last ?? scene.title
    isResizable = !wishes.contains { $0.wish.forbidsResizing }
    isClosable = !wishes.contains { $0.wish.forbidsClosing }
    let placed: WindowPlacer.Choice? = link.system?.windows.flatMap {
      scene.placement?.choose(content.size(for:), $0.screenSize)
    }
    let wanted: CGSize? = placed?.size ?? scene.defaultSize
    let isValid: Bool = wanted.map { $0.width >= 0 && $0.height >= 0 } ?? true
    if !isValid {
      content.instance.report("A window's default size is negative or not a number.", hint: "Check `defaultSize`.")
    }
    followsDefaultSize = wanted == nil && scene.fitsContent
    defaultSize = followsDefaultSize ? content.size(for: .unspecified) : isValid ? wanted : nil
    minimumSize = content.theme.growsToFitContent ? content.size(for: .zero) : .zero
    let limitsGrowth: Bool = scene.resizability?.limitsGrowth ?? scene.fitsContent
    maximumSize = limitsGrowth ? content.size(for: .infinity) : CGSize(width: CGFloat.infinity, height: .infinity)
    position = placed?.position ?? scene.position
    level = scene.level ?? .normal
  }
}
