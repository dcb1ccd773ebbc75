import Foundation
import TrellisGraph

/// The layout and drawing of a scroll view. Scrolling changes one input, on which no size depends.
final class ScrollElement: Element {
  let options: Attribute<ScrollOptions>
  let direction: Attribute<LayoutDirection>
  /// From the top-leading corner of the content. It may be out of range, and is `nil` until the first scroll.
  let offset: Input<CGPoint?>
  private(set) var content: Element!
  /// The latest wish to scroll somewhere, until it is met.
  var request: ScrollRequest? = nil
  var hasLazyContent: Bool = false
  /// How far the offset has moved, since the last drawing, only to make up for lazy content.
  var compensation: CGPoint = .zero

  private let thumbIdentities: (horizontal: Int, vertical: Int)
  private let palette: Attribute<Palette>
  private var containerSizeInput: Input<CGSize>? = nil

  init(options: Attribute<ScrollOptions>, content: Field<some View>, in context: ViewContext) {
    self.options = options
    direction = context.environment.layoutDirection
    palette = context.environment.palette
    offset = context.subgraph.input(nil)
    thumbIdentities = (context.services.nextSerial(), context.services.nextSerial())
    super.init(in: context)
    var inner: ViewContext = context.cutOffFromRow
    inner.hasSafeArea = false
    self.content = inner.makeContainer(subgraph.input(StackLayout.implicit).attribute, content: content)
    self.content.parent = self
    context.scrollReader?.add(self)
    // Content that shrinks and grows again must not jump back to where it once was.
    adjust(.scrollResult) { [unowned self] in
      let shown: CGPoint = geometry(for: placedProposal).offset
      return offset.value == nil || offset.value == shown || !isPlaced ? nil : shown
    } _: { [offset] (shown: CGPoint) in
      offset.value = shown
    }
  }

  var axes: Axis.Set { options.value.axes }
  override var subelements: [Element] { [content] }

  /// The space that the scroll view was offered, for `containerRelativeFrame`. The content's size depends on it, so it
  /// comes by way of an input, and at first is the window's.
  var containerSize: CGSize {
    if let containerSizeInput { return containerSizeInput.value }
    let input: Input<CGSize> = subgraph.input(instance.services.windowSize.untrackedValue)
    containerSizeInput = input
    adjust(.viewport) { [unowned self] in
      let window: CGSize = instance.services.windowSize.value
      let offered: ProposedViewSize = placedProposal
      return CGSize(
        width: max(0, (offered.width ?? window.width) - gutter.width), height: offered.height ?? window.height)
    } _: {
      input.value = $0
    }
    return input.value
  }

  override func stackAxis(for child: Element) -> Axis? { .vertical }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let inside: CGSize = content.size(for: contentProposal(for: proposal))
    let isEmpty: Bool = inside == .zero
    let overflowsSideways: Bool = axes == .horizontal && inside.width > proposal.width ?? .infinity
    func length(_ axis: Axis) -> CGFloat {
      let ideal: CGFloat = inside[axis] + (axis == .horizontal || overflowsSideways ? gutter[axis] : 0)
      return axes.contains(axis.asSet) || isEmpty ? proposal[axis] ?? ideal : ideal
    }
    return CGSize(width: length(.horizontal), height: length(.vertical))
  }

  override func placement(of child: Element, proposal: ProposedViewSize) -> ChildPlacement? {
    contentPlace(geometry(for: proposal))
  }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    let geometry: ScrollGeometry = geometry(for: proposal)
    // Lazy content is built only where it ends up, so a long way there would be blank, and is not animated.
    let still: CGPoint = content.shown.origin.moved(by: exchange(&compensation, with: .zero).negated)
    let way: CGPoint = still.vector(to: contentPlace(geometry).frame.origin)
    if hasLazyContent, way.length > min(geometry.size.width, geometry.size.height) / 4 {
      content.shown.origin = content.shown.origin.moved(by: way)
    }
    var children: [DisplayList.Child] = [content.drawn(at: contentPlace(geometry), in: self)]
    for axis in indicatorAxes(geometry) {
      children.append(thumb(along: axis, geometry))
    }
    let target: ScrollTarget = ScrollTarget(element: self)
    return DisplayList(
      DisplayList(children: children), annotation: Annotation(size: presentedSize(for: proposal), kind: .scroll(target))
    )
  }

  func geometry(for proposal: ProposedViewSize) -> ScrollGeometry {
    let size: CGSize = size(for: proposal)
    let inside: ChildPlacement = content.placement(offering: contentProposal(for: proposal))
    let hasBottomGutter: Bool = inside.frame.width > size.width - gutter.width
    let viewport: CGSize = CGSize(
      width: max(0, size.width - gutter.width), height: max(0, size.height - (hasBottomGutter ? gutter.height : 0)))
    var geometry: ScrollGeometry = ScrollGeometry(axes: axes, size: size, viewport: viewport, content: inside)
    geometry.offset = geometry.clamped(offset.value ?? (options.value.defaultAnchor ?? .zero).point(in: geometry.limit))
    return geometry
  }

  /// An indicator in a terminal needs cells of its own: a column for the vertical one, and a row for the horizontal.
  private var gutter: CGSize {
    guard theme.idiom == .cells else { return .zero }
    let indicators: Axis.Set = options.value.indicators
    return CGSize(
      width: indicators.contains(.vertical) ? Theme.cellSize.width : 0,
      height: indicators.contains(.horizontal) ? Theme.cellSize.height : 0)
  }

  private func contentProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(
      width: axes.contains(.horizontal) ? nil : proposal.width.map { $0 - gutter.width },
      // The indicator does not take the only row.
      height: axes.contains(.vertical) ? nil : proposal.height.map { max($0 - gutter.height, min($0, gutter.height)) })
  }

  private func contentPlace(_ geometry: ScrollGeometry) -> ChildPlacement {
    var place: ChildPlacement = geometry.content
    for axis in Axis.allCases {
      let slack: CGFloat = geometry.viewport[axis] - place.frame.size[axis]
      // Short content starts at the start, unless it could scroll both ways.
      let anchor: UnitPoint = options.value.defaultAnchor ?? (axes == [.horizontal, .vertical] ? .center : .zero)
      place.frame.origin[axis] = slack > 0 && slack.isFinite ? slack * anchor[axis] : -geometry.offset[axis]
    }
    return direction.value.apply(to: place, width: geometry.size.width)
  }

  private func thumb(along axis: Axis, _ geometry: ScrollGeometry) -> DisplayList.Child {
    let frame: CGRect = indicatorFrame(along: axis, geometry)
    let size: CGSize = frame.size
    let color: ResolvedColor = Color.secondary.resolved(in: palette.value)
    let item: DisplayItem = DisplayItem(
      identity: axis == .horizontal ? thumbIdentities.horizontal : thumbIdentities.vertical,
      // Only its length and colour ever change how it looks.
      version: size[axis].hashValue ^ color.hashValue, frame: CGRect(origin: .zero, size: size),
      content: indicatorLook(along: axis, size: size, color: color))
    return DisplayList.Child(
      offset: frame.origin,
      list: DisplayList(DisplayList(item, text: nil), annotation: Annotation(size: size, kind: .passive)))
  }
}

/// The measurements of a scroll view, as if from left to right.
struct ScrollGeometry {
  let axes: Axis.Set
  let size: CGSize
  /// The part of `size` that shows content.
  let viewport: CGSize
  let content: ChildPlacement
  var offset: CGPoint = .zero

  /// The greatest offset.
  var limit: CGSize {
    func limit(_ axis: Axis) -> CGFloat {
      axes.contains(axis.asSet) ? max(0, content.frame.size[axis] - viewport[axis]) : 0
    }
    return CGSize(width: limit(.horizontal), height: limit(.vertical))
  }

  func clamped(_ offset: CGPoint) -> CGPoint {
    CGPoint(x: offset.x > 0 ? min(offset.x, limit.width) : 0, y: offset.y > 0 ? min(offset.y, limit.height) : 0)
  }
}

/// A scroll view as a display list refers to it.
struct ScrollTarget: Equatable {
  weak var element: ScrollElement?
}
