import TrellisCore

/// A column of a split view that has become a page of a stack. A selection in its list pushes the next column.
struct CollapsedColumn<Content: View, Next: View> {
  let content: Content
  let next: Next
  @Binding var showsNext: Bool
  @State var selections: [Post<ListSelection>] = []
  /// How many pages the stack had when this one was on top.
  @State var depth: Int = 0
  @Environment(\.navigator) var navigator: Navigator?
}

extension CollapsedColumn: View, BuiltInView {
  var body: some View {
    let selection: ListSelection? = selections.first?.value
    let height: Int = navigator?.pages.count ?? 0
    VStack { content }
      .environment(\.columnSelections, $selections)
      .modifier(BoundDestination(isPresented: $showsNext, page: next))
      .onChange(of: 0, initial: true) { depth = height }
      .onChange(of: selection?.only) { _, value in follow(value) }
      .onChange(of: height > depth) { _, isCovered in if !isCovered { selection?.set([]) } }
  }

  @MainActor
  private func follow(_ value: AnyHashable?) {
    guard let value, let navigator else {
      showsNext = false
      return
    }
    // The row's link may have pushed a page already.
    guard navigator.pages.count == depth else { return }
    if navigator.obstacle(to: value) == nil { navigator.push(value) } else { showsNext = true }
  }
}

extension EnvironmentValues {
  private enum SelectionsKey: EnvironmentKey {
    static var defaultValue: Binding<[Post<ListSelection>]>? { nil }
  }

  /// Where the lists in a collapsed column post their selections.
  var columnSelections: Binding<[Post<ListSelection>]>? {
    get { self[SelectionsKey.self] }
    set { self[SelectionsKey.self] = newValue }
  }
}
