import TrellisCore

/// Finds the chosen option of a picker, and builds as few of the others as it can.
struct OptionSearch<Value: Hashable> {
  private enum Verdict {
    case yes, no, unknown
  }

  let selection: Value

  /// Only a built option is believed. The rest of this decides which to build first.
  @MainActor
  func item(in allRuns: [RowIndex.Run]) -> Int? {
    let runs: [RowIndex.Run] = allRuns.filter(\.isContent)
    var unknown: [(run: RowIndex.Run, item: Int)] = []
    for run: RowIndex.Run in runs {
      if let item: Int = run.item(withID: selection), isChosen(item, in: run) { return item }
    }
    for run: RowIndex.Run in runs {
      for item: Int in run.items {
        switch verdict(on: item, in: run) {
        case .yes: if isChosen(item, in: run) { return item }
        case .unknown: unknown.append((run, item))
        case .no: continue
        }
      }
    }
    let likely: [(run: RowIndex.Run, item: Int)] = unknown.filter {
      $0.run.items.count == 1 || $0.run.element(of: $0.item)?.base as? Value == .some(selection)
    }
    return (likely + unknown).first { isChosen($0.item, in: $0.run) }?.item
  }

  @MainActor
  private func isChosen(_ item: Int, in run: RowIndex.Run) -> Bool {
    run.elements(of: item).contains { $0.layoutValue(ChosenOptionKey.self) == true }
  }

  @MainActor
  private func verdict(on item: Int, in run: RowIndex.Run) -> Verdict {
    var view: any View = run.view(of: item)
    // The tag may be on the body of the app's own view.
    if let body: any View = view.taggedBody { view = body }
    let viewType: any View.Type = type(of: view)
    if viewType == EmptyView.self { return .no }
    let tag: AnyHashable
    if let tagged = view as? any TaggedView, type(of: tagged).tagType.serves(Value.self) {
      tag = tagged.outermostTag
    } else if PlainViews.asRows.contain(viewType), MemberCounter().count(viewType) == 1 {
      tag = run.implicitTag(of: item)
    } else {
      return .unknown
    }
    guard let value = tag.base as? Value else { return .unknown }
    return value == selection ? .yes : .no
  }
}

extension View {
  fileprivate var taggedBody: (any View)? { Body.self is any TaggedView.Type && Self.hasStatelessBody ? body : nil }
}

extension Hashable {
  /// Whether a tag of this type can be a selection of another.
  fileprivate static func serves(_ selection: Any.Type) -> Bool { selection == Self.self || selection == Self?.self }
}

/// Marks the option whose tag is the selection.
enum ChosenOptionKey: LayoutValueKey {
  static let defaultValue: Bool = false
}
