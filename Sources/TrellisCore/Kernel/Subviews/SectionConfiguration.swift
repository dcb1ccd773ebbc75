/// The subviews of a section, or of a run of views that are in none.
public struct SectionConfiguration: Identifiable {
  /// The identity of a section.
  public struct ID: Hashable, Sendable {
    /// That of the section, or for views that are in none, of the section before them.
    fileprivate let serial: Int
    fileprivate let isImplicit: Bool
  }

  public let id: ID
  /// The values that the section gives to its container.
  public let containerValues: ContainerValues
  /// The subviews of its header.
  public let header: SubviewsCollection
  /// The subviews of its content.
  public let content: SubviewsCollection
  /// The subviews of its footer.
  public let footer: SubviewsCollection
}

/// The sections of some content.
public struct SectionCollection: RandomAccessCollection {
  private var sections: [SectionConfiguration] = []

  public var startIndex: Int { 0 }
  public var endIndex: Int { sections.count }

  public subscript(index: Int) -> SectionConfiguration { sections[index] }
}

extension SectionCollection {
  /// Call it from a rule.
  @MainActor
  init(_ list: ViewList) {
    var sections: [SectionConfiguration] = []
    var (loose, mark): ([Subview], SubviewSource?) = ([], nil)
    func endRun() {
      guard !loose.isEmpty else { return }
      let none: SubviewsCollection = SubviewsCollection(subviews: [])
      sections.append(
        SectionConfiguration(
          id: SectionConfiguration.ID(serial: sections.last?.id.serial ?? 0, isImplicit: true),
          containerValues: ContainerValues(), header: none,
          content: SubviewsCollection(subviews: exchange(&loose, with: [])),
          footer: none))
    }
    func add(_ list: ViewList) {
      switch list {
      case .element(let element):
        guard let source = element.capability(SubviewSource.self) else { return }
        if source.isSectionMark { mark = source } else { loose.append(Subview(source)) }
      case .group(let lists): for list in lists { add(list) }
      case .branch(let branch): add(branch.value.list)
      case .rows(let rows): for index in 0..<rows.value.count { add(rows.value.row(at: index).list) }
      case .section(let header, let content, let footer):
        guard let mark else { return }
        endRun()
        sections.append(
          SectionConfiguration(
            id: SectionConfiguration.ID(serial: mark.identity, isImplicit: false),
            containerValues: mark.containerValues,
            header: SubviewsCollection(header), content: SubviewsCollection(content), footer: SubviewsCollection(footer)
          ))
      }
    }
    add(list)
    endRun()
    self.sections = sections
  }
}
