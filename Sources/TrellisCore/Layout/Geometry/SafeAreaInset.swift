import Foundation
import TrellisGraph

/// The top or the bottom.
public enum VerticalEdge: Int8, CaseIterable, Sendable {
  case top
  case bottom
}

/// The leading or the trailing side.
public enum HorizontalEdge: Int8, CaseIterable, Sendable {
  case leading
  case trailing
}

extension View {
  /// Shows `content` above or below this view, whose safe area shrinks to make room.
  nonisolated public func safeAreaInset<Inset: View>(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Inset
  ) -> some View {
    modifier(
      InsetModifier(
        inset: content(),
        options: InsetOptions(edge: edge == .top ? .top : .bottom, alignment: alignment.key, spacing: spacing)))
  }

  /// Shows `content` beside this view, whose safe area shrinks to make room.
  nonisolated public func safeAreaInset<Inset: View>(
    edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Inset
  ) -> some View {
    modifier(
      InsetModifier(
        inset: content(),
        options: InsetOptions(edge: edge == .leading ? .leading : .trailing, alignment: alignment.key, spacing: spacing)
      ))
  }
}

extension View {
  /// Shows a bar above or below this view, as `safeAreaInset` does.
  nonisolated public func safeAreaBar(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    safeAreaInset(edge: edge, alignment: alignment, spacing: spacing, content: content)
  }
}

private struct InsetOptions: Equatable {
  let edge: Edge
  let alignment: AlignmentKey
  let spacing: CGFloat?

  var axis: Axis { alignment.axis.other }
  var isAtStart: Bool { edge == .top || edge == .leading }
}

private struct InsetModifier<Inset: View> {
  let inset: Inset
  let options: InsetOptions
}

extension InsetModifier: PrimitiveModifier {
  static func makeList(_ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList)
    -> ViewList
  {
    let options: Attribute<InsetOptions> = modifier[\.options].attribute(in: context.subgraph)
    var inner: ViewContext = context.decorated {
      SafeAreaInsetElement($0, inset: modifier[\.inset], options: options, in: $1)
    }
    inner.hasSafeArea = true
    return content(inner)
  }
}

private final class SafeAreaInsetElement: ParentElement, SafeAreaOwner {
  let content: Element
  private var inset: Element!
  private let options: Attribute<InsetOptions>

  fileprivate init(
    _ content: Element, inset: Field<some View>, options: Attribute<InsetOptions>, in context: ViewContext
  ) {
    self.content = content
    self.options = options
    super.init(in: context)
    content.parent = self
    self.inset = context.makeSingleChild(inset, of: self, layout: StackLayout.implicit)
  }

  override var subelements: [Element] { options.value.isAtStart ? [inset, content] : [content, inset] }

  var reserved: EdgeInsets { EdgeInsets(parts(for: placedProposal).reserved, on: Edge.Set(options.value.edge)) }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let axis: Axis = options.value.axis
    let (main, _, reserved): Parts = parts(for: proposal)
    return CGSize(main.frame.size[axis] + reserved, along: axis, across: main.frame.size[axis.other])
  }

  override func arrange(_ proposal: ProposedViewSize) -> Arrangement {
    let (options, size): (InsetOptions, CGSize) = (options.value, size(for: proposal))
    var (main, bar, reserved): Parts = parts(for: proposal)
    main.frame.origin[options.axis] = options.isAtStart ? reserved : 0
    bar.frame.origin = CGPoint(
      options.isAtStart ? 0 : size[options.axis] - bar.frame.size[options.axis], along: options.axis,
      across: options.alignment.value(in: content, at: main) - options.alignment.value(in: inset, at: bar))
    // The inset is in front, wherever it comes in reading order.
    return arranged(
      subelements, at: options.isAtStart ? [bar, main] : [main, bar], in: size,
      zIndices: options.isAtStart ? [1, 0] : [0, 0])
  }

  private typealias Parts = (main: ChildPlacement, bar: ChildPlacement, reserved: CGFloat)

  private func parts(for proposal: ProposedViewSize) -> Parts {
    let options: InsetOptions = options.value
    let (axis, breadth): (Axis, CGFloat?) = (options.axis, proposal[options.axis.other])
    let bar: ChildPlacement = inset.placement(offering: ProposedViewSize(nil, along: axis, across: breadth))
    let gap: CGFloat = options.spacing ?? Spacing.standard.distance(to: inset.spacing, along: axis, theme: theme)
    let reserved: CGFloat = bar.frame.size[axis] + gap
    let offer: ProposedViewSize = ProposedViewSize(proposal[axis].map { $0 - reserved }, along: axis, across: breadth)
    return (content.placement(offering: offer), bar, reserved)
  }

  var hasBar: Bool { true }

  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    request.offer(self as any SafeAreaOwner) ?? super.answer(request)
  }
}
