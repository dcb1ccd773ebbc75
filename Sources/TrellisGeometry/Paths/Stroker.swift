import Foundation

/// Works out the area that a stroke covers, for hit testing, for cells and for `strokedPath`.
///
/// The area is a heap of overlapping pieces: one for each step, join and cap. All run clockwise, so the winding rule
/// fills their union.
struct Stroker {
  private let style: StrokeStyle
  private var elements: [Path.Element] = []

  private var radius: CGFloat { style.lineWidth / 2 }

  static func outline(of path: Path, style: StrokeStyle) -> [Path.Element] {
    guard style.isValid, style.lineWidth > 0, path.isFinite else { return [] }
    var stroker: Stroker = Stroker(style: style.withCountableDashes(along: path))
    for subpath: Subpath in path.subpaths where !subpath.segments.isEmpty {
      if stroker.style.dash.isEmpty {
        stroker.add(line: subpath.points, isClosed: subpath.isClosed)
      } else {
        for dash: [CGPoint] in stroker.dashes(along: subpath.points) { stroker.add(line: dash, isClosed: false) }
      }
    }
    return stroker.elements
  }

  private func dashes(along points: [CGPoint]) -> [[CGPoint]] {
    let pattern: [CGFloat] = style.dash
    // Twice round, since with an odd count the dashes and gaps change places.
    let period: CGFloat = 2 * pattern.reduce(0, +)
    var index: Int = 0
    var left: CGFloat = pattern[0] - (style.dashPhase - period * (style.dashPhase / period).rounded(.down))
    left = max(left, -period)
    while left < 0 {
      index += 1
      left += pattern[index % pattern.count]
    }
    var dashes: [[CGPoint]] = index.isMultiple(of: 2) ? [[points[0]]] : []
    for (start, end) in zip(points, points.dropFirst()) {
      let length: CGFloat = start.vector(to: end).length
      while left < length {
        let point: CGPoint = start.mixed(with: end, by: left / length)
        if index.isMultiple(of: 2) { dashes[dashes.count - 1].append(point) } else { dashes.append([point]) }
        index += 1
        left += pattern[index % pattern.count]
      }
      left -= length
      if index.isMultiple(of: 2) { dashes[dashes.count - 1].append(end) }
    }
    return dashes
  }

  private mutating func add(line: [CGPoint], isClosed: Bool) {
    let steps: [(start: CGPoint, end: CGPoint)] = zip(line, line.dropFirst()).filter { $0.vector(to: $1).length > 1e-9 }
    let headings: [CGPoint] = steps.map { $0.start.direction(to: $0.end).scaled(by: radius) }
    for (index, step) in steps.enumerated() {
      add(bar: step.start, to: step.end, side: headings[index].perpendicular)
      if isClosed || index + 1 < steps.count {
        add(join: step.end, from: headings[index], to: headings[(index + 1) % steps.count])
      }
    }
    guard !isClosed else { return }
    let sideways: CGPoint = CGPoint(x: radius, y: 0)
    add(cap: line[0], heading: (headings.first ?? sideways).negated)
    add(cap: line[line.count - 1], heading: headings.last ?? sideways)
  }

  private mutating func add(join point: CGPoint, from before: CGPoint, to after: CGPoint) {
    let cosine: CGFloat = before.dot(after) / (radius * radius)
    // The gentle turns between a curve's steps are mitred whatever the style.
    let join: CGLineJoin = cosine > 0.97 ? .miter : style.lineJoin
    if join == .round { return add(disc: point) }
    let outward: CGFloat = before.cross(after) > 0 ? -1 : 1
    let (first, second): (CGPoint, CGPoint) = (
      before.perpendicular.scaled(by: outward), after.perpendicular.scaled(by: outward)
    )
    let isMitred: Bool = join == .miter && (1 + cosine) * style.miterLimit * style.miterLimit >= 2
    let tip: [CGPoint] = isMitred ? [first.moved(by: second).scaled(by: 1 / (1 + cosine))] : []
    let corners: [CGPoint] = ([.zero, first] + tip + [second]).map(point.moved(by:))
    add(polygon: outward < 0 ? corners : corners.reversed())
  }

  private mutating func add(cap point: CGPoint, heading: CGPoint) {
    switch style.lineCap {
    case .butt: break
    case .round: add(disc: point)
    case .square: add(bar: point, to: point.moved(by: heading), side: heading.perpendicular)
    }
  }

  private mutating func add(bar start: CGPoint, to end: CGPoint, side: CGPoint) {
    add(polygon: [
      start.moved(by: side.negated), end.moved(by: side.negated), end.moved(by: side), start.moved(by: side),
    ])
  }

  private mutating func add(disc centre: CGPoint) {
    elements += Path.ellipseElements(in: CGRect(origin: centre, size: .zero).outset(by: radius))
  }

  private mutating func add(polygon: [CGPoint]) {
    elements += [.move(to: polygon[0])] + polygon[1...].map { .line(to: $0) } + [.closeSubpath]
  }
}
