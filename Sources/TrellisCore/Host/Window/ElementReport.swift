import Foundation
import TrellisGraph

/// How one element was laid out.
package struct ElementReport {
  package let name: String
  package let identity: Int
  package let view: ViewInstance
  /// An index among the reports.
  package let parent: Int?
  /// Each proposal that some container still relies on, with the answer.
  package let answers: [(proposal: ProposedViewSize, size: CGSize)]
  /// What it was finally offered, and where in the window it was put. `nil` if it is measured but not shown.
  package let placement: (proposal: ProposedViewSize, frame: CGRect)?
}

extension Element {
  /// This element and all inside it, parents first. Call it between updates.
  func layoutReports() -> [ElementReport] {
    instance.services.keepsProposals = true
    defer { instance.services.keepsProposals = false }
    return query { [self] in
      var reports: [ElementReport] = []
      var waiting: [(element: Element, parent: Int?, place: ChildPlacement?)] = [
        (self, nil, placement(offering: placedProposal))
      ]
      while let (element, parent, place) = waiting.popLast() {
        // Asked first, since the questions below may add proposals of their own.
        let answers: [(proposal: ProposedViewSize, size: CGSize)] = element.rememberedAnswers
        let children: [Element] = element.subelements
        let places: [ChildPlacement?] =
          place.map { element.places(of: children, within: $0) } ?? children.map { _ in nil }
        waiting += zip(children, places).reversed().map { ($0, reports.count, $1) }
        reports.append(
          ElementReport(
            name: element.title, identity: element.identity, view: element.instance, parent: parent, answers: answers,
            placement: place.map { ($0.proposal, $0.frame) }))
      }
      return Uncompared(reports: reports)
    }?.reports ?? []
  }

  private struct Uncompared {
    let reports: [ElementReport]
  }

  private func places(of children: [Element], within own: ChildPlacement) -> [ChildPlacement?] {
    // The remembered arrangement has the proposals that views have simplified.
    let fresh: Arrangement? = capability(ParentElement.self)?.arrange(own.proposal)
    return children.map { child in
      (fresh.map { $0.shownPlace(of: child) } ?? placement(of: child, proposal: own.proposal)).map {
        ChildPlacement(frame: $0.frame.moved(by: own.frame.origin), proposal: ProposalKey($0.proposal).proposal)
      }
    }
  }
}
