import TrellisCore

/// What the value of a row's view proves, before the row is built.
enum RowPreview {
  case absent
  /// One member, which has this tag and forbids nothing.
  case plain(tag: AnyHashable)
  case unknown

  var tag: AnyHashable? { if case .plain(let tag) = self { tag } else { nil } }
}

/// Makes the previews of the rows of one `ForEach`.
@MainActor
struct RowPreviewer {
  private let run: RowIndex.Run
  private let tagType: any Hashable.Type
  private var plainTypes: [ObjectIdentifier: Bool] = [:]

  init(_ run: RowIndex.Run, tagType: any Hashable.Type) {
    self.run = run
    self.tagType = tagType
  }

  mutating func preview(of item: Int) -> RowPreview {
    if isPlain(run.contentType), !(run.contentType is any TaggedView.Type) { return implicitTag(of: item) }
    let view: any View = run.view(of: item)
    if type(of: view) == EmptyView.self { return .absent }
    guard isPlain(type(of: view)) else { return .unknown }
    return (view as? any TaggedView).map { .plain(tag: $0.outermostTag) } ?? implicitTag(of: item)
  }

  private func implicitTag(of item: Int) -> RowPreview {
    let tag: AnyHashable = run.implicitTag(of: item)
    return type(of: tag.base) == tagType ? .plain(tag: tag) : .unknown
  }

  private mutating func isPlain(_ type: any View.Type) -> Bool {
    if let answer: Bool = plainTypes[ObjectIdentifier(type)] { return answer }
    let tagged: (any TaggedView.Type)? = type as? any TaggedView.Type
    let answer: Bool =
      (tagged == nil || tagged?.tagType == tagType) && PlainViews.asRows.contain(tagged?.untaggedType ?? type)
      && MemberCounter(guessesErasedViews: true).count(type) == 1
    plainTypes[ObjectIdentifier(type)] = answer
    return answer
  }
}

extension PlainViews {
  /// Those that do nothing to the selection of the rows of any `ForEach` that is in them, whatever those rows are.
  static let aroundRows: PlainViews = PlainViews { type in
    if type is any RowMaking.Type || type == RowPreference<RowTraits>.self { return [] }
    if let view = type as? any View.Type, MemberCounter().count(view) == 1 { return [] }
    return parts(of: type)
  }
}

private protocol RowMaking {}

extension ForEach: RowMaking, PlainContainer {
  static var partTypes: [Any.Type] { [Content.self] }
}

extension Section: PlainContainer {
  static var partTypes: [Any.Type] { [Parent.self, Content.self, Footer.self] }
}
