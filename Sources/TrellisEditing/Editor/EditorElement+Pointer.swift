import Foundation
import TrellisCore

extension EditorElement {
  /// What the pointer took hold of when it went down.
  enum Grip {
    /// What the click selected, and its count, which says whether a drag adds characters, words or paragraphs.
    case text(Range<Int>, clicks: Int)
    /// How far down the indicator it is.
    case indicator(CGFloat)
  }

  /// Hears where the pointer is while it is down, and `nil` when it comes up.
  func drag(to point: CGPoint?) {
    guard let point, let viewport: TextViewport = currentViewport else {
      grip = nil
      return
    }
    let click: Click = services.click ?? Click()
    let indicator: CGRect? = element.query { [element] in element.placedSize }.flatMap {
      indicatorFrame(viewport, in: $0)
    }
    if grip == nil, let indicator, indicator.insetBy(dx: theme.idiom == .cells ? 0 : -2, dy: 0).contains(point) {
      grip = .indicator(point.y - indicator.minY)
      return
    }
    if case .indicator(let hold) = grip {
      guard let indicator, case let travel = viewport.area.height - indicator.height, travel > 0 else { return }
      let progress: CGFloat = min(1, max(0, (point.y - hold - viewport.area.minY) / travel))
      scroll = TextScroll(offset: Int(progress * CGFloat(model.buffer.count)))
      return didChange()
    }
    // An input method keeps its text until the host has told it of the click.
    guard composition == nil else { return }
    let (line, x): (TextLines.Line, CGFloat) = viewport.line(at: point)
    let isCoarse: Bool = click.count > 1 || theme.idiom == .cells
    let offset: Int = line.base + (isCoarse ? line.typeset.offset(under: x) : line.typeset.offset(near: x))
    let anchor: Int = model.selection.anchor
    if grip == nil {
      let isExtending: Bool = click.modifiers.contains(.shift)
      grip = .text(isExtending ? anchor..<anchor : range(at: offset, clicks: click.count), clicks: click.count)
    }
    guard case .text(let held, let clicks) = grip else { return }
    let reached: Range<Int> = range(at: offset, clicks: clicks)
    change {
      if reached.lowerBound < held.lowerBound {
        model.select(from: held.upperBound, to: reached.lowerBound)
      } else {
        model.select(from: held.lowerBound, to: max(held.upperBound, reached.upperBound))
      }
      isUpstream = model.selection.head == line.range.upperBound
    }
  }

  func scroll(by distance: CGSize) -> Bool {
    guard let viewport: TextViewport = currentViewport, case let along = distance[viewport.lines.axis],
      along < 0 ? !viewport.isAtStart : along > 0 && !viewport.isAtEnd
    else { return false }
    scroll = viewport.scroll
    scroll.distance += along
    scroll = currentViewport?.scroll ?? scroll
    didChange()
    return true
  }

  private func range(at offset: Int, clicks: Int) -> Range<Int> {
    if clicks == 1 { return offset..<offset }
    if shape == .secret || clicks > 2 && !shape.wraps { return 0..<model.buffer.count }
    return clicks == 2 ? model.buffer.word(at: offset) : model.buffer.paragraph(at: offset)
  }
}
