import TrellisGraph

/// Texts in a row, with any style that they share.
///
/// Text joined piece by piece nests as deep as it is long, so comparing and freeing are loops. Only a group that is
/// being freed ever changes, which makes it safe to share.
final class TextGroup: @unchecked Sendable {
  private(set) var parts: [Text]
  let attributes: TextAttributes?
  /// What the parts are a translation of.
  let source: TranslatableText?

  init(parts: [Text], attributes: TextAttributes?, source: TranslatableText?) {
    self.source = source
    self.parts = parts
    self.attributes = attributes
  }

  deinit {
    var waiting: [TextGroup] = []
    giveUpParts(to: &waiting)
    while var group: TextGroup = waiting.popLast() {
      if isKnownUniquelyReferenced(&group) { group.giveUpParts(to: &waiting) }
    }
  }

  private func giveUpParts(to waiting: inout [TextGroup]) {
    for part: Text in parts {
      if case .group(let group) = part.storage { waiting.append(group) }
    }
    parts = []
  }

  func isEqual(to other: TextGroup) -> Bool {
    var waiting: [(TextGroup, TextGroup)] = []
    var next: (TextGroup, TextGroup)? = (self, other)
    while let (first, second) = next {
      if first !== second {
        guard first.parts.count == second.parts.count, first.source == second.source, first.hasSameStyle(as: second)
        else { return false }
        for (one, another) in zip(first.parts, second.parts) {
          if case (.group(let one), .group(let another)) = (one.storage, another.storage) {
            waiting.append((one, another))
          } else if one != another {
            return false
          }
        }
      }
      next = waiting.popLast()
    }
    return true
  }

  private func hasSameStyle(as other: TextGroup) -> Bool {
    guard let first = attributes, let second = other.attributes else {
      return attributes == nil && other.attributes == nil
    }
    return ComparisonPlan.areSame(first, second)
  }
}
