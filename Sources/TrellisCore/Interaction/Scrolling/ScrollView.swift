import Foundation
import TrellisGraph

/// Shows a part of its content, and scrolls by wheel and by keys. Several views are stacked vertically.
public struct ScrollView<Content: View> {
  /// The views that scroll.
  public var content: Content
  /// The axes along which they do.
  public var axes: Axis.Set
  /// Whether to show how far the content has scrolled.
  public var showsIndicators: Bool

  /// Creates a scroll view.
  public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
    self.axes = axes
    self.showsIndicators = showsIndicators
    self.content = content()
  }
}

extension ScrollView: View, ElementView {
  public var body: Never { noBody(Self.self) }

  package static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    let inherited: Attribute<ScrollOptions> = context.environment.attribute(\.scrollOptions)
    let setup: Attribute<ScrollSetup>? = context.scrollSetup
    let options: Attribute<ScrollOptions> = context.subgraph.rule(evaluation: .barrier) {
      var options: ScrollOptions = inherited.value
      options.axes = view[\.axes].evaluate()
      options.indicators = view[\.showsIndicators].evaluate() ? options.indicators.intersection(options.axes) : []
      setup?.value.apply(to: &options)
      return options
    }
    return ScrollElement(options: options, content: view[\.content], in: context)
  }
}

struct ScrollOptions: Equatable {
  var axes: Axis.Set = []
  var indicators: Axis.Set = [.horizontal, .vertical]
  var isEnabled: Bool = true
  var defaultAnchor: UnitPoint? = nil
  var anchors: [ScrollAnchorRole: UnitPoint] = [:]
  var margins: EdgeInsets = EdgeInsets()
  var indicatorMargins: EdgeInsets = EdgeInsets()
  var clips: Bool = true
  var hasBehavior: Bool = false

  func anchor(for role: ScrollAnchorRole) -> UnitPoint? {
    anchors.isEmpty ? defaultAnchor : anchors[role] ?? defaultAnchor
  }
}

/// Whether a scroll view shows its indicators.
public struct ScrollIndicatorVisibility: Equatable, Sendable {
  fileprivate let isVisible: Bool

  public static let automatic: ScrollIndicatorVisibility = ScrollIndicatorVisibility(isVisible: true)
  public static let visible: ScrollIndicatorVisibility = ScrollIndicatorVisibility(isVisible: true)
  public static let hidden: ScrollIndicatorVisibility = ScrollIndicatorVisibility(isVisible: false)
  public static let never: ScrollIndicatorVisibility = ScrollIndicatorVisibility(isVisible: false)
}

extension EnvironmentValues {
  fileprivate var scrollOptions: ScrollOptions {
    get { values[ScrollOptions.self, default: ScrollOptions()] }
    set { values[ScrollOptions.self, default: ScrollOptions()] = newValue }
  }
}

extension View {
  /// Shows or hides the indicators of the scroll views in this view.
  nonisolated public func scrollIndicators(
    _ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal]
  ) -> some View {
    transformEnvironment(\.scrollOptions.indicators) {
      $0 = visibility.isVisible ? $0.union(axes) : $0.subtracting(axes)
    }
  }

  /// Stops the user from scrolling the scroll views in this view.
  nonisolated public func scrollDisabled(_ disabled: Bool) -> some View {
    transformEnvironment(\.scrollOptions.isEnabled) { $0 = $0 && !disabled }
  }

  /// Says which part of their content the scroll views in this view show until they are first scrolled.
  nonisolated public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
    environment(\.scrollOptions.defaultAnchor, anchor)
  }
}

extension EnvironmentValues {
  /// Whether scroll views show their vertical indicator.
  public var verticalScrollIndicatorVisibility: ScrollIndicatorVisibility {
    get { ScrollIndicatorVisibility(isVisible: scrollOptions.indicators.contains(.vertical)) }
    set {
      scrollOptions.indicators =
        newValue.isVisible ? scrollOptions.indicators.union(.vertical) : scrollOptions.indicators.subtracting(.vertical)
    }
  }

  /// Whether scroll views show their horizontal indicator.
  public var horizontalScrollIndicatorVisibility: ScrollIndicatorVisibility {
    get { ScrollIndicatorVisibility(isVisible: scrollOptions.indicators.contains(.horizontal)) }
    set {
      scrollOptions.indicators =
        newValue.isVisible
        ? scrollOptions.indicators.union(.horizontal) : scrollOptions.indicators.subtracting(.horizontal)
    }
  }

  /// Whether the user can scroll the scroll views here.
  public var isScrollEnabled: Bool {
    get { scrollOptions.isEnabled }
    set { scrollOptions.isEnabled = newValue }
  }
}
