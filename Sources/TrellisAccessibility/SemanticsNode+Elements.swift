import TrellisCore

// Which nodes assistive software is told of. Tests and screen readers go by the same rules.

extension [SemanticsNode] {
  /// Those that are not hidden, in the order in which they are read.
  package var spoken: [SemanticsNode] {
    func priority(_ node: SemanticsNode) -> Double { node.notes(SortPriority.self).last?.value ?? 0 }
    let kept: [SemanticsNode] = filter { $0.details.isHidden != true && !$0.details.isLeaving && $0.presence != .shown }
    return kept.contains { priority($0) != 0 } ? kept.sorted { priority($0) > priority($1) } : kept
  }
}

extension SemanticsNode {
  /// Whether what is inside the node is a part of it, and no element of its own.
  package var isLeaf: Bool {
    !isContainer && (role != .group || details.children == .ignore || details.children == .combine)
  }

  /// False for a group that says nothing of its own.
  package var isElement: Bool {
    isLeaf || isContainer || label != nil || details.value != nil || chart != nil || !details.actions.isEmpty
      || !customContent.isEmpty
  }
}
