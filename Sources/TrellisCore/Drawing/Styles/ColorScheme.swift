import Foundation
import TrellisGraph

/// Whether content is dark on light, or light on dark.
public enum ColorScheme: Hashable, CaseIterable, Sendable {
  case light
  case dark

  /// The colour that lies under everything in a window.
  package var windowBackground: ResolvedColor { SystemColor.background.resolved(in: Palette(scheme: self)) }
}

extension EnvironmentValues {
  /// The scheme that system colours follow.
  public var colorScheme: ColorScheme {
    get { palette.scheme }
    set { palette.scheme = newValue }
  }
}

extension View {
  /// Sets the scheme of this view and the views inside it.
  nonisolated public func colorScheme(_ colorScheme: ColorScheme) -> some View {
    environment(\.colorScheme, colorScheme)
  }

  /// Sets the scheme of the whole window while this view is in it. `nil` states no preference.
  nonisolated public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
    modifier(SchemePreference(scheme: colorScheme))
  }
}

/// Decides a window's scheme, from the system's and from those that its views prefer.
///
/// The views depend on the result, so their wishes reach it by way of an input. They are not a preference, since
/// reading one at the root would cost every container an attribute.
@MainActor
package final class WindowScheme {
  private let systemInput: Input<ColorScheme>
  private let preferredInput: Input<ColorScheme?>
  /// By the order in which their views were built, so that an outer view wins over those inside it.
  private var wishes: [Int: ColorScheme] = [:]

  init(system: ColorScheme, in graph: Graph) {
    systemInput = graph.input(system, name: "system colour scheme")
    preferredInput = graph.input(nil, name: "preferred colour scheme")
  }

  /// The scheme of the desktop or terminal. A host sets it when it changes, and then asks for a frame.
  package var system: ColorScheme {
    get { systemInput.value }
    set { systemInput.value = newValue }
  }

  /// What the views asked for with `preferredColorScheme`, as of the last update.
  package var preferred: ColorScheme? { preferredInput.value }
  package var current: ColorScheme { preferred ?? system }

  /// The root environment: `values` with the current scheme.
  func applied(to values: Attribute<EnvironmentValues>, in subgraph: Subgraph) -> Attribute<EnvironmentValues> {
    subgraph.rule(name: "root environment") { [self] in
      var result: EnvironmentValues = values.value
      result.colorScheme = current
      return result
    }
  }

  /// A terminal keeps its own background, unless the views prefer the other scheme.
  func backing(_ list: DisplayList, in bounds: CGRect) -> DisplayList {
    guard current != system else { return list }
    let backdrop: DisplayList = DisplayList(DisplayItem(.fill(current.windowBackground), frame: bounds), text: nil)
    return DisplayList(stacking: [backdrop, list])
  }

  fileprivate func setWish(_ scheme: ColorScheme?, order: Int) {
    wishes[order] = scheme
    preferredInput.value = wishes.min { $0.key < $1.key }?.value
  }
}

private struct SchemePreference: Equatable {
  let scheme: ColorScheme?
}

extension SchemePreference: PrimitiveModifier {
  static func makeList(_ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList)
    -> ViewList
  {
    let (services, subgraph): (ViewServices, Subgraph) = (context.services, context.subgraph)
    let order: Int = services.nextSerial()
    let wish: Attribute<SchemePreference> = modifier.attribute(in: subgraph)
    let trigger: Attribute<Void> = subgraph.rule(evaluation: .barrier) {
      let scheme: ColorScheme? = wish.value.scheme
      services.adjustments.add(.viewport) {
        if subgraph.isAlive { services.scheme.setWish(scheme, order: order) }
      }
    }
    trigger.schedule()
    subgraph.onInvalidate { services.adjustments.add(.viewport) { services.scheme.setWish(nil, order: order) } }
    return content(context)
  }
}

extension ViewServices {
  var scheme: WindowScheme { self[WindowScheme.self] }
}
