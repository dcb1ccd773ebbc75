import Foundation
import TrellisCore

extension CairoContext {
  /// Cairo's coordinates have 24 bits, and its arithmetic needs some to spare.
  static let farthest: CGFloat = 2_000_000

  /// From the current coordinates to the surface's.
  var transform: CGAffineTransform {
    get {
      let m: Cairo.Matrix = matrix
      return CGAffineTransform(m.xx, m.yx, m.xy, m.yy, m.x0, m.y0)
    }
    set {
      var matrix: Cairo.Matrix = Cairo.Matrix(newValue)
      Cairo.setMatrix(handle, &matrix)
    }
  }

  /// Covers all that can be drawn on, in the surface's coordinates.
  var deviceClipBounds: CGRect {
    var bounds: CGRect = .zero
    withSavedState {
      resetTransform()
      bounds = clipBounds
    }
    return bounds
  }

  /// Returns false, and does nothing, if Cairo could not draw under the result.
  func concatenate(_ inner: CGAffineTransform) -> Bool {
    let combined: CGAffineTransform = inner.concatenating(transform)
    if combined.isSafeForCairo { transform = combined }
    return combined.isSafeForCairo
  }

  func add(_ path: Path) {
    let toDevice: CGAffineTransform = transform
    func placed(_ point: CGPoint) -> CGPoint {
      let far: CGPoint = point.applying(toDevice)
      return CGPoint(
        x: min(max(far.x, -Self.farthest), Self.farthest), y: min(max(far.y, -Self.farthest), Self.farthest))
    }
    var (start, current): (CGPoint, CGPoint) = (.zero, .zero)
    func curve(_ first: CGPoint, _ second: CGPoint, _ end: CGPoint) {
      Cairo.curveTo(handle, first.x, first.y, second.x, second.y, end.x, end.y)
      current = end
    }
    resetTransform()
    for element: Path.Element in path.elements {
      switch element {
      case .move(let end):
        (start, current) = (placed(end), placed(end))
        move(to: start)
      case .line(let end):
        current = placed(end)
        Cairo.lineTo(handle, current.x, current.y)
      case .quadCurve(let end, let control):
        let (end, control): (CGPoint, CGPoint) = (placed(end), placed(control))
        func handle(_ point: CGPoint) -> CGPoint {
          CGPoint(x: (point.x + 2 * control.x) / 3, y: (point.y + 2 * control.y) / 3)
        }
        curve(handle(current), handle(end), end)
      case .curve(let end, let first, let second):
        curve(placed(first), placed(second), placed(end))
      case .closeSubpath:
        Cairo.closePath(handle)
        current = start
      }
    }
    transform = toDevice
  }

  func setFillStyle(_ style: FillStyle) {
    Cairo.setFillRule(handle, style.isEOFilled ? Cairo.fillRuleEvenOdd : Cairo.fillRuleWinding)
    Cairo.setAntialias(handle, style.isAntialiased ? Cairo.antialiasDefault : Cairo.antialiasNone)
  }

  func stroke(_ style: StrokeStyle) {
    let caps: [Int32] = [Cairo.lineCapButt, Cairo.lineCapRound, Cairo.lineCapSquare]
    let joins: [Int32] = [Cairo.lineJoinMiter, Cairo.lineJoinRound, Cairo.lineJoinBevel]
    Cairo.setLineCap(handle, caps[Int(style.lineCap.rawValue)])
    Cairo.setLineJoin(handle, joins[Int(style.lineJoin.rawValue)])
    Cairo.setMiterLimit(handle, style.miterLimit)
    if !style.dash.isEmpty {
      let period: CGFloat = 2 * style.dash.reduce(0, +)
      let phase: CGFloat = style.dashPhase.truncatingRemainder(dividingBy: period)
      Cairo.setDash(handle, style.dash.map(Double.init), Int32(style.dash.count), phase < 0 ? phase + period : phase)
    }
    stroke(width: min(style.lineWidth, Self.farthest / 20))
  }

  func setBlendMode(_ mode: BlendMode) {
    let operation: Int32 =
      switch mode {
      case .normal: Cairo.operatorOver
      // Cairo has nothing nearer to a sum that darkens.
      case .multiply, .plusDarker: Cairo.operatorMultiply
      case .screen: Cairo.operatorScreen
      case .overlay: Cairo.operatorOverlay
      case .darken: Cairo.operatorDarken
      case .lighten: Cairo.operatorLighten
      case .colorDodge: Cairo.operatorColorDodge
      case .colorBurn: Cairo.operatorColorBurn
      case .softLight: Cairo.operatorSoftLight
      case .hardLight: Cairo.operatorHardLight
      case .difference: Cairo.operatorDifference
      case .exclusion: Cairo.operatorExclusion
      case .hue: Cairo.operatorHslHue
      case .saturation: Cairo.operatorHslSaturation
      case .color: Cairo.operatorHslColor
      case .luminosity: Cairo.operatorHslLuminosity
      case .sourceAtop: Cairo.operatorAtop
      case .destinationOver: Cairo.operatorDestOver
      case .destinationOut: Cairo.operatorDestOut
      case .plusLighter: Cairo.operatorAdd
      }
    Cairo.setOperator(handle, operation)
  }

  func setSource(_ pattern: CairoPattern) { Cairo.setSource(handle, pattern.handle) }

  func setSource(_ surface: ImageSurface, stretchedOver rect: CGRect, filter: Int32, extend: Int32) {
    let pattern: CairoPattern = CairoPattern(taking: Cairo.patternCreateForSurface(surface.handle))
    let (across, down): (CGFloat, CGFloat) = (
      rect.width / CGFloat(surface.width), rect.height / CGFloat(surface.height)
    )
    pattern.place(by: CGAffineTransform(across, 0, 0, down, rect.minX, rect.minY))
    Cairo.patternSetFilter(pattern.handle, filter)
    Cairo.patternSetExtend(pattern.handle, extend)
    setSource(pattern)
  }

  /// Returns what `body` draws, instead of drawing it.
  func group(_ body: () -> Void) -> CairoPattern {
    Cairo.pushGroup(handle)
    body()
    return CairoPattern(taking: Cairo.popGroup(handle))
  }

  func paint(opacity: Float) { Cairo.paintWithAlpha(handle, Double(opacity)) }

  /// Lays the source down where `pattern` is opaque.
  func paint(through pattern: CairoPattern) {
    // In SVG, Cairo misplaces a mask unless the source is a group too.
    if !drawsPixels { setSource(group { paint() }) }
    Cairo.mask(handle, pattern.handle)
  }

  /// Narrows the clip to the whole pixels around `rect`, so that a group takes no more memory than it needs.
  func limit(to rect: CGRect) {
    let toDevice: CGAffineTransform = transform
    resetTransform()
    add(rect.applying(toDevice).outset(by: 1).clipped(to: clipBounds).integral)
    clip()
    transform = toDevice
  }
}
