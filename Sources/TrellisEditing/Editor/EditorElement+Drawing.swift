import Foundation
import TrellisCore

extension EditorElement {
  func drawing(in size: CGSize) -> DisplayList {
    let viewport: TextViewport = viewport(in: size)
    let (buffer, caret, composed): (TextBuffer, Int, Range<Int>?) = presented
    let (isActive, isCells): (Bool, Bool) = (isEnabled && hasFocus, theme.idiom == .cells)
    let tint: ResolvedColor = style.value.tint
    // A menu takes the focus, and acts on the selection.
    let showsSelection: Bool = isActive || isSuspended && !element.isInFront || !options.value.matches.isEmpty
    let selected: [CGRect] = showsSelection && composed == nil ? frames(of: model.selection.range, in: viewport) : []

    var parts: [(content: DisplayItem.Content, frame: CGRect, version: Int)] = viewport.shown.map { line, start in
      let layout: TextLayout = line.typeset.layout
      return (
        .text(layout), CGRect(origin: viewport.origin(of: line, start: start), size: layout.size), line.typeset.version
      )
    }
    func mark(_ frame: CGRect, _ color: ResolvedColor) { parts.append((.fill(color), frame, color.hashValue)) }
    let behind: [(frame: CGRect, color: ResolvedColor)] = backgrounds(in: viewport)
    for (frame, color) in behind { mark(frame, color) }
    for frame: CGRect in selected {
      if isCells { parts.append((.highlight(.focused), frame, 0)) } else { mark(frame, tint.opacity(0.3)) }
    }
    for frame: CGRect in composed.map({ frames(of: $0, in: viewport) }) ?? [] {
      mark(CGRect(x: frame.minX, y: frame.maxY - 1, width: frame.width, height: 1), style.value.run.color)
    }
    if isActive, !isCells, selected.isEmpty, let frame: CGRect = viewport.caretFrame(at: caret, isUpstream: isUpstream)
    {
      mark(frame.insetBy(dx: -0.5, dy: 0).offsetBy(dx: -0.5, dy: 0), tint)
    }

    // Letters may lean a little past the area, and wrapped lines scroll through its margins.
    var clip: CGRect = isCells ? viewport.area : viewport.area.insetBy(dx: -1, dy: 0)
    if !isCells, shape != .growing { (clip.origin.y, clip.size.height) = (0, size.height) }
    var items: [DisplayList.Child] = parts.enumerated().map { index, part in
      child(part.content, at: part.frame.moved(by: clip.origin.negated), slot: index + 2, version: part.version)
    }
    // A tint goes behind the lines. It is numbered after them, so that selecting does not change their identities.
    let tints: Range<Int> = viewport.shown.count..<viewport.shown.count + behind.count + (isCells ? 0 : selected.count)
    items = Array([items[tints], items[..<tints.lowerBound], items[tints.upperBound...]].joined())
    let text: DisplayList = DisplayList(children: items).clipped(to: CGRect(origin: .zero, size: clip.size))

    // This draws nothing. It takes the clicks, and says what the text is.
    let spoken: String = shape == .secret ? String(repeating: "•", count: buffer.string.count) : buffer.string
    let whole: DisplayList.Child = child(
      .text(TextLayout(lines: [], size: size)), at: CGRect(origin: .zero, size: size), slot: 0, version: 0,
      text: spoken.isEmpty ? nil : spoken)
    var children: [DisplayList.Child] = [whole, DisplayList.Child(offset: clip.origin, list: text)]
    if let frame: CGRect = indicatorFrame(viewport, in: size) {
      let color: ResolvedColor = style.value.indicator
      let bar: ShapeItem? = ShapeItem(
        Path(roundedRect: CGRect(origin: .zero, size: frame.size), cornerRadius: frame.width / 2),
        paint: .color(color.opacity(0.55)), style: FillStyle(), in: nil)
      let look: DisplayItem.Content = (isCells ? nil : bar).map { .shape($0) } ?? .rule(.vertical, color)
      children.append(child(look, at: frame, slot: 1, version: color.hashValue))
    }
    return DisplayList(children: children)
  }

  /// Where a page that overflows shows how far it is scrolled. That goes by bytes, since heights are not known.
  func indicatorFrame(_ viewport: TextViewport, in size: CGSize) -> CGRect? {
    guard shape == .page, !viewport.isAtStart || !viewport.isAtEnd else { return nil }
    let isCells: Bool = theme.idiom == .cells
    let (first, total): (CGFloat, CGFloat) = (CGFloat(viewport.scroll.offset), CGFloat(viewport.lines.buffer.count))
    let shown: CGFloat = CGFloat(viewport.shown[viewport.shown.count - 1].line.range.upperBound) - first
    let track: CGFloat = viewport.area.height
    let length: CGFloat = min(track, max(isCells ? 16 : 24, (0.9 * track * shown / max(1, total)).rounded()))
    let progress: CGFloat = viewport.isAtEnd ? 1 : first / max(1, total - shown)
    return CGRect(
      x: isCells ? viewport.area.maxX - Theme.cellSize.width : size.width - 8,
      y: viewport.area.minY + ((track - length) * progress).rounded(), width: isCells ? Theme.cellSize.width : 6,
      height: length)
  }

  /// The background colours of the runs in sight, and a tint for each match of a search.
  private func backgrounds(in viewport: TextViewport) -> [(frame: CGRect, color: ResolvedColor)] {
    let runs: [(frame: CGRect, color: ResolvedColor)] = viewport.shown.flatMap { line, start in
      line.typeset.layout.backgrounds(engine: services.text.engine).compactMap { item -> (CGRect, ResolvedColor)? in
        guard case .fill(let color) = item.content else { return nil }
        return (item.frame.moved(by: viewport.origin(of: line, start: start)), color)
      }
    }
    let inSight: Range<Int> = viewport.scroll.offset..<viewport.shown[viewport.shown.count - 1].line.range.upperBound
    let found: [CGRect] = options.value.matches.filter(inSight.overlaps).flatMap { frames(of: $0, in: viewport) }
    return runs + found.map { ($0, ResolvedColor(red: 1, green: 0.8, blue: 0, opacity: 0.4)) }
  }

  private func frames(of range: Range<Int>, in viewport: TextViewport) -> [CGRect] {
    guard !range.isEmpty else { return [] }
    return viewport.shown.flatMap { line, start -> [CGRect] in
      guard line.range.lowerBound < range.upperBound, range.lowerBound <= line.range.upperBound else { return [] }
      var extents: [Range<CGFloat>] = line.typeset.extents(
        of: range.lowerBound - line.base..<range.upperBound - line.base)
      // A line break shows as a space.
      if line.next != line.range.upperBound, range.contains(line.range.upperBound) {
        extents.append(line.typeset.width..<line.typeset.width + max(4, theme.caretWidth))
      }
      let origin: CGPoint = viewport.origin(of: line, start: start)
      return extents.map {
        CGRect(
          x: origin.x + $0.lowerBound, y: origin.y, width: $0.upperBound - $0.lowerBound,
          height: viewport.lines.typesetter.lineHeight + line.typeset.extraHeight)
      }
    }
  }

  private func child(_ content: DisplayItem.Content, at frame: CGRect, slot: Int, version: Int, text: String? = nil)
    -> DisplayList.Child
  {
    while identities.count <= slot { identities.append(services.nextSerial()) }
    let item: DisplayItem = DisplayItem(
      identity: identities[slot], version: version, frame: CGRect(origin: .zero, size: frame.size), content: content)
    return DisplayList.Child(offset: frame.origin, list: DisplayList(item, text: text))
  }
}
