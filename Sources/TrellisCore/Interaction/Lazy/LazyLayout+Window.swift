import Foundation

extension LazyLayout {
  /// The window that suits what is visible now.
  func window(showing visible: ClosedRange<CGFloat>) -> LazyWindow {
    let margin: CGFloat = source.options.margin
    var new: LazyWindow = LazyWindow(range: visible.lowerBound - margin...visible.upperBound + margin)
    guard let first = lines.first, let last = lines.last else { return new }
    new.pitch = window.range.upperBound > 0 ? pitch : nil
    // With its start in sight, a container shows what is inserted there.
    if first.number == 0, visible.lowerBound <= 0 { return new }
    let reach: CGFloat = visible.upperBound - visible.lowerBound + margin
    guard visible.upperBound >= first.position - reach || first.number == 0,
      visible.lowerBound <= last.end + reach || last.number == source.count - 1
    else {
      // Too far to measure the way there.
      let number: Int = estimatedLine(at: visible.lowerBound)
      (new.item, new.position) = (source.firstItem(ofLine: number), estimatedPosition(ofLine: number))
      return new
    }
    let anchor: LazyLine = lines.first { $0.end > visible.lowerBound } ?? last
    new.item = anchor.item.index
    new.origin = anchor.item.row.map { ($0, anchor.item.rows) }
    new.position = anchor.position
    return new
  }

  /// The same window in the coordinates that `shift` has moved everything to.
  var shiftedWindow: LazyWindow {
    var new: LazyWindow = window
    new.position += shift
    new.range = window.range.lowerBound + shift...window.range.upperBound + shift
    return new
  }

  /// Lines before those that are built share the room that there is, so that going back leads exactly to the start.
  func estimatedPosition(ofLine number: Int) -> CGFloat {
    let (first, last): (LazyLine, LazyLine) = (lines[0], lines[lines.count - 1])
    if number < first.number { return first.position * CGFloat(number) / CGFloat(first.number) }
    if number <= last.number { return lines[number - first.number].position }
    return last.end + source.gap(from: last.spacing, to: last.spacing) + CGFloat(number - last.number - 1) * pitch
  }

  private func estimatedLine(at position: CGFloat) -> Int {
    let (first, last): (LazyLine, LazyLine) = (lines[0], lines[lines.count - 1])
    let number: CGFloat =
      position < first.position
      ? position / first.position * CGFloat(first.number) : CGFloat(last.number + 1) + (position - last.end) / pitch
    return number > 0 ? Int(min(number, CGFloat(source.count - 1))) : 0
  }
}
