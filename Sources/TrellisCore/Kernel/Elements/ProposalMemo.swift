import Foundation
import TrellisGraph

/// A proposal in half the space, with negative and NaN lengths made zero.
struct ProposalKey: Hashable, CustomStringConvertible {
  /// Negative for an unspecified length.
  private let width: CGFloat
  private let height: CGFloat

  init(_ proposal: ProposedViewSize) {
    width = proposal.width.map { $0 > 0 ? $0 : 0 } ?? -1
    height = proposal.height.map { $0 > 0 ? $0 : 0 } ?? -1
  }

  var proposal: ProposedViewSize { ProposedViewSize(width: width < 0 ? nil : width, height: height < 0 ? nil : height) }

  var description: String {
    [width, height].map { $0 < 0 ? "nil" : String(format: "%g", $0) }.joined(separator: " x ")
  }
}

/// An element's attributes of one kind, by proposal. The graph frees each when nothing reads it any more.
struct ProposalMemo<Value> {
  private typealias Entry = (key: ProposalKey, attribute: Attribute<Value>)

  /// Apart, since most elements have only one and then need no allocation.
  private var first: Entry? = nil
  private var others: [Entry] = []

  var living: [(key: ProposalKey, attribute: Attribute<Value>)] {
    ([first] + others).compactMap(\.self).filter(\.attribute.isAlive)
  }

  mutating func attribute(for proposal: ProposedViewSize, make: (ProposalKey) -> Attribute<Value>) -> Attribute<Value> {
    let key: ProposalKey = ProposalKey(proposal)
    if let first, first.key == key, first.attribute.isAlive { return first.attribute }
    var vacant: Int? = nil
    for index in others.indices {
      if !others[index].attribute.isAlive {
        vacant = index
      } else if others[index].key == key {
        return others[index].attribute
      }
    }
    let attribute: Attribute<Value> = make(key)
    if first?.attribute.isAlive != true {
      first = (key, attribute)
    } else if let vacant {
      others[vacant] = (key, attribute)
    } else {
      others.append((key, attribute))
    }
    return attribute
  }
}
