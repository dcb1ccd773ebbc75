import Foundation
import TrellisCore

/// Where a `Canvas` draws. A copy draws in the same place, with a transform, clip and filters of its own.
public struct GraphicsContext {
  public typealias BlendMode = TrellisCore.BlendMode

  /// What has been drawn so far, from back to front.
  final class Recording {
    var items: [DisplayItem] = []
  }

  /// A clip or a filter, with the transform that there was when it was added.
  private struct Step {
    let effect: Effect
    let transform: CGAffineTransform
    var mask: [DisplayItem] = []
  }

  /// The opacity of what is drawn next.
  public var opacity: Double = 1
  /// How what is drawn next combines with what is there.
  public var blendMode: BlendMode = .normal
  /// From the coordinates of what is drawn next to the canvas's.
  public var transform: CGAffineTransform = .identity
  /// The canvas's environment.
  public let environment: EnvironmentValues

  let recording: Recording = Recording()
  let symbols: [ResolvedSymbol]
  private let element: Element
  /// The latest is applied first.
  private var steps: [Step] = []

  init(environment: EnvironmentValues, element: Element, symbols: [ResolvedSymbol]) {
    self.symbols = symbols
    self.environment = environment
    self.element = element
  }

  /// Moves what is drawn next.
  public mutating func translateBy(x: CGFloat, y: CGFloat) { transform = transform.translatedBy(x: x, y: y) }

  /// Scales what is drawn next.
  public mutating func scaleBy(x: CGFloat, y: CGFloat) { transform = transform.scaledBy(x: x, y: y) }

  /// Turns what is drawn next.
  public mutating func rotate(by angle: Angle) { transform = transform.rotated(by: angle.radians) }

  /// Transforms what is drawn next.
  public mutating func concatenate(_ matrix: CGAffineTransform) { transform = matrix.concatenating(transform) }

  /// Keeps what is drawn next inside a path.
  public mutating func clip(to path: Path, style: FillStyle = FillStyle(), options: ClipOptions = []) {
    guard !options.contains(.inverse) else {
      return clipToLayer(options: options) { $0.fill(path, with: .color(.black), style: style) }
    }
    steps.append(Step(effect: .clip(isDrawable(path) ? path.applying(transform) : Path(), style), transform: .identity))
  }

  /// Shows what is drawn next only where what `content` draws is opaque.
  public mutating func clipToLayer(
    opacity: Double = 1, options: ClipOptions = [], content: (inout GraphicsContext) throws -> Void
  ) rethrows {
    var layer: GraphicsContext = GraphicsContext(environment: environment, element: element, symbols: symbols)
    (layer.transform, layer.opacity) = (transform, opacity)
    try content(&layer)
    var mask: [DisplayItem] = layer.recording.items
    if options.contains(.inverse) {
      // No canvas is as large as this.
      let everything: CGRect = CGRect(x: -30_000, y: -30_000, width: 60_000, height: 60_000)
      mask =
        [DisplayItem(.fill(ResolvedColor(red: 0, green: 0, blue: 0)), frame: everything)]
        + (mask.isEmpty ? [] : [DisplayItem(mask, under: .blend(.destinationOut))])
    }
    steps.append(Step(effect: .mask, transform: .identity, mask: mask))
  }

  /// Applies a filter to each thing that is drawn next.
  public mutating func addFilter(_ filter: Filter) {
    if let effect = filter.effect(environment.palette) { steps.append(Step(effect: effect, transform: transform)) }
  }

  /// Draws what `content` draws as one picture.
  public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows {
    var layer: GraphicsContext = GraphicsContext(environment: environment, element: element, symbols: symbols)
    try content(&layer)
    if !layer.recording.items.isEmpty { add([DisplayItem(layer.recording.items, under: .composite)]) }
  }

  /// Paints the inside of a path.
  public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
    guard isDrawable(path) else { return }
    let paint: Paint = shading.paint(environment)
    if paint.isTreated { return add(withElement { path.items(in: paint, style: style, size: nil, for: $0.instance) }) }
    if let shape = ShapeItem(path, paint: paint, style: style, in: nil) {
      add([DisplayItem(.shape(shape), frame: .zero)])
    }
  }

  /// Paints a line along a path.
  public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
    fill(path.strokedPath(style), with: shading)
  }

  /// Paints a line along a path.
  public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
    stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
  }

  /// A context is not `Sendable`, and is only ever made on the main actor.
  func withElement<Result>(_ body: @MainActor (Element) -> Result) -> Result {
    nonisolated(unsafe) var result: Result? = nil
    let element: Element = element
    MainActor.assumeIsolated { result = body(element) }
    return result!
  }

  func isDrawable(_ path: Path) -> Bool { path.isFinite || withElement { $0.isDrawable(path) } }

  func add(_ drawn: [DisplayItem]) {
    var items: [DisplayItem] = drawn
    func apply(_ effect: Effect, mask: [DisplayItem] = []) {
      items = items.isEmpty || effect.hidesEverything ? [] : [DisplayItem(items, under: effect, mask: mask)]
    }
    var current: CGAffineTransform = transform
    func leave(for outer: CGAffineTransform) {
      if current != outer { apply(.transform(ProjectionTransform(current.concatenating(outer.inverted())))) }
      current = outer
    }
    for step: Step in steps.reversed() {
      leave(for: step.transform)
      apply(step.effect, mask: step.mask)
    }
    leave(for: .identity)
    if opacity < 1 { apply(.opacity(unit(opacity))) }
    if blendMode != .normal { apply(.blend(blendMode)) }
    recording.items += items
  }
}
