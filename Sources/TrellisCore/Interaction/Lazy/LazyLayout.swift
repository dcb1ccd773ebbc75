import Foundation
import TrellisGraph

/// Which part of a lazy container to build: a stretch of its axis, and one item whose position is taken as given.
///
/// Lines are laid out outwards from that anchor, which is the first one in sight. So whatever is inserted, removed or
/// measured before it, it does not move. Nothing is remembered about the lines outside the stretch.
struct LazyWindow: SelfComparing {
  var item: Int = 0
  /// Follows the anchor when the data changes. Without it, `item` counts.
  var origin: (row: Row, rows: Rows)? = nil
  var position: CGFloat = 0
  var range: ClosedRange<CGFloat> = 0...0
  /// The estimated distance from one line to the next.
  var pitch: CGFloat? = nil

  func isSame(as other: LazyWindow) -> Bool {
    (item, position, range, pitch) == (other.item, other.position, other.range, other.pitch)
      && origin?.row === other.origin?.row
  }
}

/// The lines of a lazy container that cover a window, and an estimate of the rest.
@MainActor
final class LazyLayout {
  let source: LazyLines
  let window: LazyWindow
  /// Consecutive, and empty only if the container is.
  private(set) var lines: [LazyLine] = []
  /// The header before `lines` and the footer after them, if they are pinned.
  private(set) var pinned: (header: [LazyLine], footer: [LazyLine]) = ([], [])
  private(set) var size: CGSize = .zero
  private(set) var pitch: CGFloat = 1
  /// The mean distance from one built line to the next.
  private(set) var measuredPitch: CGFloat = 1
  /// How far everything was moved from where the window put it, to leave the right room for the lines before.
  private(set) var shift: CGFloat = 0

  init(_ source: LazyLines, window: LazyWindow, breadth: CGFloat?) {
    self.source = source
    self.window = window
    var length: CGFloat = 0
    if source.count > 0 {
      fill()
      estimate()
      addPinnedLines()
      length = lines[lines.count - 1].end + CGFloat(source.count - 1 - lines[lines.count - 1].number) * pitch
    }
    let axis: Axis = source.options.axis
    let widest: CGFloat = lines.reduce(0) { $1.places.reduce($0) { max($0, $1.frame.size[axis.other]) } }
    size = CGSize(length, along: axis, across: breadth ?? source.naturalBreadth ?? widest)
  }

  private func fill() {
    let followed: Int? = window.origin.flatMap { source.items.index(of: $0.row, in: $0.rows) }
    var anchor: LazyLine = source.line(source.number(ofItem: followed ?? min(window.item, source.items.count - 1)))
    anchor.position = window.position
    // A line with no members takes no gap either.
    var (before, next): ([LazyLine], LazyLine?) = ([], anchor.elements.isEmpty ? nil : anchor)
    var edge: LazyLine = anchor
    while edge.number > 0, edge.position > window.range.lowerBound {
      var line: LazyLine = source.line(edge.number - 1)
      let gap: CGFloat = line.elements.isEmpty ? 0 : next.map { source.gap(from: line.spacing, to: $0.spacing) } ?? 0
      line.position = edge.position - gap - line.length
      before.append(line)
      (edge, next) = (line, line.elements.isEmpty ? next : line)
    }
    lines = before.reversed() + [anchor]
    var previous: LazyLine? = lines.last { !$0.elements.isEmpty }
    edge = anchor
    while edge.number + 1 < source.count, edge.end < window.range.upperBound || previous == nil {
      var line: LazyLine = source.line(edge.number + 1)
      let gap: CGFloat =
        line.elements.isEmpty ? 0 : previous.map { source.gap(from: $0.spacing, to: line.spacing) } ?? 0
      line.position = edge.end + gap
      lines.append(line)
      (edge, previous) = (line, line.elements.isEmpty ? previous : line)
    }
  }

  private func estimate() {
    let (first, last): (LazyLine, LazyLine) = (lines[0], lines[lines.count - 1])
    let measured: CGFloat =
      (last.end - first.position + source.gap(from: last.spacing, to: last.spacing)) / CGFloat(lines.count)
    measuredPitch = measured
    // Holding on to an estimate that is near enough keeps the scroll indicator steady.
    pitch = max(0.01, window.pitch.flatMap { abs($0 - measured) < $0 / 8 ? $0 : nil } ?? measured)
    let expected: CGFloat = CGFloat(first.number) * pitch
    // Fractional lengths add up with an error that no shift can take away.
    guard first.position < expected / 4 - 1e-6 || first.position > expected * 4 + 1e-6 else { return }
    shift = expected - first.position
    for index in lines.indices { lines[index].position += shift }
  }

  private func addPinnedLines() {
    let (blocks, pinnedViews): ([LazyItems.Block], PinnedScrollableViews) = (
      source.items.blocks, source.options.pinnedViews
    )
    let (first, last): (LazyLine, LazyLine) = (lines[0], lines[lines.count - 1])
    func unbuilt(_ role: LazyItems.Role, near line: LazyLine) -> [LazyLine] {
      let nearby: Range<Int> = (line.block - 2..<line.block + 3).clamped(to: blocks.indices)
      guard
        let block = nearby.first(where: { blocks[$0].role == role && blocks[$0].section == blocks[line.block].section })
      else { return [] }
      return source.numbers(ofBlock: block).filter { role == .header ? $0 < first.number : $0 > last.number }.map(
        source.line)
    }
    // They go just outside the other lines, so out of sight unless pinning moves them.
    var position: CGFloat = first.position
    for var line in pinnedViews.contains(.sectionHeaders) ? unbuilt(.header, near: first).reversed() : [] {
      position -= line.length
      line.position = position
      pinned.header.insert(line, at: 0)
    }
    position = last.end
    for var line in pinnedViews.contains(.sectionFooters) ? unbuilt(.footer, near: last) : [] {
      line.position = position
      position += line.length
      pinned.footer.append(line)
    }
  }

  /// All the lines, with headers and footers moved to stay in `visible` for as long as their sections are.
  func pinnedLines(in visible: ClosedRange<CGFloat>) -> [(line: LazyLine, isPinned: Bool)] {
    let (blocks, pinnedViews): ([LazyItems.Block], PinnedScrollableViews) = (
      source.items.blocks, source.options.pinnedViews
    )
    let all: [LazyLine] = pinned.header + lines + pinned.footer
    return all.map { line in
      let block: LazyItems.Block = blocks[line.block]
      guard block.role != .content, pinnedViews.contains(block.role == .header ? .sectionHeaders : .sectionFooters)
      else {
        return (line, false)
      }
      let own: [LazyLine] = all.filter { $0.block == line.block }
      let rest: [LazyLine] = all.filter {
        blocks[$0.block].section == block.section && blocks[$0.block].role == .content
      }
      let (start, end): (CGFloat, CGFloat) = (own[0].position, own[own.count - 1].end)
      var moved: LazyLine = line
      moved.position +=
        block.role == .header
        ? max(0, min(visible.lowerBound - start, (rest.last?.end ?? end) - end))
        : min(0, max(visible.upperBound - end, (rest.first?.position ?? start) - start))
      return (moved, true)
    }
  }
}
