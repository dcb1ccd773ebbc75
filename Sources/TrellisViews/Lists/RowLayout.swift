import Foundation
import TrellisCore
import TrellisGraph

/// Lays out one row of a list: its content between any leading and trailing parts, inside the row's insets. Every other
/// child is a layer, and is offered the whole row.
///
/// Stacks, frames and backgrounds would do the same with several times the attributes, for each row that scrolls in.
struct RowLayout: Equatable {
  enum Side: LayoutValueKey {
    static let defaultValue: HorizontalEdge? = nil
  }

  let member: RowMember
  let alignment: VerticalAlignment
  let insets: EdgeInsets
  let minimumHeight: CGFloat
  /// How far a swipe has moved all but the layers.
  let offset: CGFloat
}

@MainActor
extension RowLayout: ContainerLayout {
  /// The content and its parts, side by side.
  private struct Line {
    var indices: [Int] = []
    var elements: [Element] = []
    var places: [ChildPlacement] = []
    var width: CGFloat = 0

    mutating func append(_ element: Element, at index: Int, _ place: ChildPlacement, taking length: CGFloat) {
      var place: ChildPlacement = place
      place.frame.origin.x += width
      indices.append(index)
      elements.append(element)
      places.append(place)
      width += length
    }
  }

  /// A divider or a spacer that is a whole row behaves as in a column.
  var stackAxis: Axis? { .vertical }

  func spacing(of children: [Element]) -> Spacing { .standard }

  func size(for proposal: ProposedViewSize, children: [Element], theme: Theme) -> CGSize {
    let line: Line = line(of: children, width: proposal.width)
    let height: CGFloat = alignment.key.length(of: line.elements, at: line.places) + insets.top + insets.bottom
    return CGSize(width: max(0, line.width + insets.leading + insets.trailing), height: max(height, minimumHeight))
  }

  func place(_ children: [Element], in size: CGSize, proposal: ProposedViewSize, theme: Theme) -> [ChildPlacement] {
    var line: Line = line(of: children, width: proposal.width)
    let height: CGFloat = alignment.key.length(of: line.elements, at: line.places)
    alignment.key.align(line.elements, at: &line.places, within: height, deciding: line.elements.indices)
    let top: CGFloat = insets.top + (size.height - height - insets.top - insets.bottom) / 2
    let guides: Guides = separatorGuides(in: line)
    var places: [ChildPlacement] = []
    places.reserveCapacity(children.count)
    for index in children.indices {
      guard let position: Int = line.indices.firstIndex(of: index) else {
        places.append(place(layer: children[index], in: size, guides: guides))
        continue
      }
      var place: ChildPlacement = line.places[position]
      place.frame.origin.x += insets.leading + offset
      place.frame.origin.y += top
      places.append(place)
    }
    return places
  }

  /// Where in the row its content wants its separators to start and end.
  private typealias Guides = (start: CGFloat?, end: CGFloat?)

  private func separatorGuides(in line: Line) -> Guides {
    guard let position: Int = line.elements.firstIndex(where: member.isShown) else { return (nil, nil) }
    let place: ChildPlacement = line.places[position]
    func value(of guide: HorizontalAlignment) -> CGFloat? {
      guide.key.explicitValue(in: line.elements[position], proposal: place.proposal).map {
        $0 + place.frame.minX + insets.leading
      }
    }
    return (value(of: .listRowSeparatorLeading), value(of: .listRowSeparatorTrailing))
  }

  private func place(layer: Element, in size: CGSize, guides: Guides) -> ChildPlacement {
    guard guides != (nil, nil), let own: SeparatorInsets = layer.layoutValue(SeparatorInsets.self) ?? nil else {
      return layer.placement(.center, in: size, proposal: ProposedViewSize(size))
    }
    let start: CGFloat = guides.start.map { max(0, $0) - own.leading } ?? 0
    let end: CGFloat = guides.end.map { min(size.width, $0) + own.trailing } ?? size.width
    var place: ChildPlacement = layer.placement(
      offering: ProposedViewSize(width: max(0, end - start), height: size.height))
    place.frame.origin.x = start
    return place
  }

  private func line(of children: [Element], width: CGFloat?) -> Line {
    var content: Int = 0
    while !member.isShown(as: children[content]) { content += 1 }
    var line: Line = Line()
    var trailing: (index: Int, place: ChildPlacement)? = nil
    for index in content + 1..<children.count {
      guard let side: HorizontalEdge = children[index].layoutValue(Side.self) ?? nil else { continue }
      let place: ChildPlacement = children[index].placement(offering: .unspecified)
      if side == .leading {
        line.append(children[index], at: index, place, taking: place.frame.width)
      } else {
        trailing = (index, place)
      }
    }
    let taken: CGFloat = insets.leading + insets.trailing + line.width + (trailing?.place.frame.width ?? 0)
    let room: CGFloat? = width == nil ? nil : max(0, (width ?? 0) - taken)
    let place: ChildPlacement = children[content].placement(
      .topLeading, in: .zero, proposal: ProposedViewSize(width: room, height: nil))
    line.append(children[content], at: content, place, taking: max(room ?? 0, place.frame.width))
    if let trailing {
      line.append(children[trailing.index], at: trailing.index, trailing.place, taking: trailing.place.frame.width)
    }
    return line
  }
}

/// Views in a `RowLayout`.
struct RowContainer<Content: View> {
  let layout: RowLayout
  @ViewBuilder let content: Content
}

extension RowContainer: View, ElementView {
  var body: Never { noBody(Self.self) }

  static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    let (layout, content): (Field<RowLayout>, Field<Content>) = view.parts(\.layout, \.content)
    return context.makeContainer(layout.attribute(in: context.subgraph), content: content)
  }
}
