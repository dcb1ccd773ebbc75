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
  package let minimumSize: CGSize
  /// Its lengths may be infinite.
  package let maximumSize: CGSize

  /// Call from a rule.
  @MainActor
  init(of content: Element) {
    let scene: SceneTraits? = content.instance.services.link.scene
    title =
      scene?.hidesTitle == true
      ? "" : content.instance.services[WindowTitles.self].byOrder.value.max { $0.key < $1.key }?.value ?? scene?.title
    let isValid: Bool = scene?.defaultSize.map { $0.width >= 0 && $0.height >= 0 } ?? true
    if !isValid {
      content.instance.report("A window's default size is negative or not a number.", hint: "Check `defaultSize`.")
    }
    defaultSize = isValid ? scene?.defaultSize : nil
    minimumSize = content.theme.growsToFitContent ? content.size(for: .zero) : .zero
    maximumSize =
      scene?.resizability?.limitsGrowth == true
      ? content.size(for: .infinity) : CGSize(width: CGFloat.infinity, height: .infinity)
  }
}

extension View {
  /// Names the window, in place of its scene, for as long as this view is in it.
  nonisolated package func windowTitle(_ title: Text?) -> some View {
    modifier(WindowTitle(title: title))
  }
}

/// What views have asked the window to be called.
@MainActor
final class WindowTitles {
  /// By the order in which the views were built.
  fileprivate let byOrder: Input<[Int: String]>

  init(in graph: Graph) {
    byOrder = graph.input([:], name: "window titles")
  }
}

private struct WindowTitle: Equatable {
  let title: Text?
}

extension WindowTitle: EffectModifier {
  static func addEffect(_ modifier: Attribute<Self>, in context: ViewContext) {
    let titles: Input<[Int: String]> = context.services[WindowTitles.self].byOrder
    let order: Int = context.services.nextSerial()
    let environment: Attribute<EnvironmentValues> = context.environment.values
    context.effect(of: "navigationTitle") {
      modifier.value.title?.string(in: environment.value.formatContext)
    } _: {
      titles.value[order] = $0
    }
    context.onRemoval(.disappear) { titles.value[order] = nil }
  }
}
