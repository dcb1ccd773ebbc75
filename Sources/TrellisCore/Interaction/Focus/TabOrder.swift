import Foundation

extension View {
  /// Has Tab visit all that is in this view before it moves on. A scroll view does that by itself.
  nonisolated public func focusSection() -> some View {
    focusSection(isEnabled: true)
  }

  nonisolated package func focusSection(isEnabled: Bool) -> some View { modifier(FocusSection(isEnabled: isEnabled)) }
}

/// Tab visits all that is inside before it moves on.
private struct FocusGroup: DisplayMark {}

private struct FocusSection {
  let isEnabled: Bool
}

extension FocusSection: DrawingModifier {
  func draw(_ content: DisplayList, of element: Element, proposal: ProposedViewSize) -> DisplayList {
    isEnabled ? content.marked(FocusGroup(), size: element.size(for: proposal)) : content
  }
}

/// A view that can take the focus.
struct FocusStop {
  let target: InteractionTarget
  let frame: CGRect
}

@MainActor
extension DisplayList {
  /// One stop, or all those of a section.
  private typealias Block = (frame: CGRect, stops: [FocusStop])

  /// Line by line from the top, and within a line in the order of the views. A section counts as one view.
  var focusStops: [FocusStop] { focusStops(in: DisplaySpace()) }

  private func focusStops(in space: DisplaySpace) -> [FocusStop] {
    var blocks: [Block] = []
    collect(in: space, into: &blocks)
    var lines: [Int] = Array(repeating: 0, count: blocks.count)
    var line: (number: Int, bottom: CGFloat) = (0, -.infinity)
    for index in blocks.indices.sorted(by: { blocks[$0].frame.minY < blocks[$1].frame.minY }) {
      let frame: CGRect = blocks[index].frame
      if frame.midY >= line.bottom { line = (line.number + 1, frame.maxY) }
      lines[index] = line.number
    }
    return blocks.indices.sorted { lines[$0] < lines[$1] }.flatMap { blocks[$0].stops }
  }

  private func collect(in space: DisplaySpace, into blocks: inout [Block]) {
    switch content {
    case .item:
      break
    case .reordered(let list, _):
      list.collect(in: space, into: &blocks)
    case .children(let children):
      for child in children { child.list.collect(in: space.moved(by: child.offset), into: &blocks) }
    case .annotated(let annotation, let list):
      let frame: CGRect = space.frame(of: annotation.size)
      if annotation.mark(FocusGroup.self) != nil || annotation.mark(ScrollArea.self) != nil {
        let stops: [FocusStop] = list.focusStops(in: space.inside(annotation))
        if !stops.isEmpty { blocks.append((frame, stops)) }
        return
      }
      if let target = annotation.mark(InteractionTarget.self), target.interaction?.isFocusable == true {
        blocks.append((frame, [FocusStop(target: target, frame: frame)]))
      }
      list.collect(in: space.inside(annotation), into: &blocks)
    }
  }
}
