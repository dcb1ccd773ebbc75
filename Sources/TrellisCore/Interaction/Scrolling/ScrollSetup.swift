import Foundation
import TrellisGraph

/// What modifiers ask of the scroll views inside them. Unlike the environment, it reaches no scroll view inside those.
struct ScrollSetup {
  var behavior: (any ScrollTargetBehavior)? = nil
  var anchors: [ScrollAnchorRole: UnitPoint] = [:]
  var margins: EdgeInsets = EdgeInsets()
  var indicatorMargins: EdgeInsets = EdgeInsets()
  var clips: Bool = true

  /// Leaves the behaviour out, so that a new one lays out and draws nothing again.
  func apply(to options: inout ScrollOptions) {
    (options.margins, options.indicatorMargins, options.anchors) = (margins, indicatorMargins, anchors)
    (options.clips, options.hasBehavior) = (clips, behavior != nil)
  }
}

/// A modifier that changes the setup of the scroll views in its content.
protocol ScrollSetupModifier: PrimitiveModifier {
  func apply(to setup: inout ScrollSetup)
}

extension ScrollSetupModifier {
  static func makeList(_ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList)
    -> ViewList
  {
    let modifier: Attribute<Self> = modifier.attribute(in: context.subgraph)
    var inner: ViewContext = context
    inner.scrollSetup = context.subgraph.rule { [outer = context.scrollSetup] in
      var setup: ScrollSetup = outer?.value ?? ScrollSetup()
      modifier.value.apply(to: &setup)
      return setup
    }
    return content(inner)
  }
}

extension View {
  /// Lets the content of the scroll views in this view show beyond their frames.
  nonisolated public func scrollClipDisabled(_ disabled: Bool = true) -> some View {
    modifier(ScrollClipping(clips: !disabled))
  }
}

private struct ScrollClipping {
  let clips: Bool
}

extension ScrollClipping: ScrollSetupModifier {
  func apply(to setup: inout ScrollSetup) {
    setup.clips = clips
  }
}

extension ScrollSetup: SurroundingsKey {
  typealias Value = Attribute<ScrollSetup>

  static let followsSubviews: Bool = true
}

extension ViewContext {
  /// What the modifiers since the last scroll view ask of the next.
  var scrollSetup: Attribute<ScrollSetup>? {
    get { surroundings[ScrollSetup.self] }
    set { surroundings[ScrollSetup.self] = newValue }
  }
}
