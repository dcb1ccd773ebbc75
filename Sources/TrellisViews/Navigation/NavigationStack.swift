import Foundation
import TrellisCore

/// A root view with pages pushed over it, under a bar with the title, the toolbar and a way back.
public struct NavigationStack<Data, Root: View> {
  private let path: Binding<NavigationPath>?
  private var valueType: (any Hashable.Type)? = nil
  private let root: Root
  private var state: NavigationState = NavigationState()
  @Environment(\.columnChoices) private var choices: Int

  /// Creates a stack that keeps its own path.
  public init(@ViewBuilder root: () -> Root) where Data == NavigationPath {
    (path, self.root) = (nil, root())
  }

  /// Creates a stack whose pages show the values of a path.
  public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> Root) where Data == NavigationPath {
    (self.path, self.root) = (path, root())
  }

  /// Creates a stack whose pages show the values of a collection.
  public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
  where Data: MutableCollection & RandomAccessCollection & RangeReplaceableCollection, Data.Element: Hashable {
    (self.path, self.root) = (path.asNavigationPath, root())
    valueType = Data.Element.self
  }
}

extension NavigationStack: View, BuiltInView {
  public var body: some View {
    let navigator: Navigator = state.navigator(path: path, valueType: valueType)
    Pages(navigator: navigator, root: root).takingOverBar()
      // A path of the app's own is left to the app, which may have set it together with the selection.
      .onChange(of: choices) { if path == nil { navigator.popAll() } }
  }
}

/// The pages of one stack. Those that are covered keep their state.
struct Pages<Root: View> {
  let navigator: Navigator
  /// Where the pages' links go, if not to this stack.
  var next: Navigator? = nil
  let root: Root
  @State var titleSizes: [Post<TitleSizes.Choice>] = []
}

extension Pages: View, BuiltInView {
  var body: some View {
    let pages: [PushedPage] = pushedPages
    let depth: Int = navigator.path.wrappedValue.count
    ZStack(alignment: .topLeading) {
      BarredPage(isTop: pages.isEmpty, titleSizes: TitleSizes(board: $titleSizes, depth: 0, inheritsLarge: true)) {
        root
      }
      .covered(!pages.isEmpty)
      ForEach(PageSpan.covering(pages, of: navigator)) { $0 }
    }
    .background { PageBackdrop() }
    .focusSection()
    .environment(\.navigator, next ?? navigator)
    .environment(\.columnChoices, navigator.choices.wrappedValue)
    .environment(\.isInRow, false)
    .onChange(of: depth) { navigator.removeViews { $0.depth > depth } }
  }

  /// The stack's state is read here, once, so that no page depends on the whole of it.
  @MainActor
  private var pushedPages: [PushedPage] {
    let ids: [PageID] = navigator.pages
    let isRootReplaced: Bool = navigator.isRootReplaced.wrappedValue
    let views: [Token: AnyView] = Dictionary(navigator.views.wrappedValue.map { ($0.token, $0.content) }) { $1 }
    let destinations: [ObjectIdentifier: Destination] = navigator.destinationsByType
    let sizes: [Int: Bool] = Dictionary(titleSizes.map { ($0.value.depth, $0.value.isLarge) }) { first, _ in first }
    let board: Binding<[Post<TitleSizes.Choice>]> = $titleSizes
    var isLarge: Bool = true
    var hasMissing: Bool = false
    func content(of id: PageID) -> PushedPage.Content {
      switch id {
      case .view(let token): return .view(views[token])
      case .value(let value, _):
        if let destination = destinations[ObjectIdentifier(type(of: value.base))] { return .value(destination) }
        return .missing(problem: exchange(&hasMissing, with: true) ? nil : navigator.obstacle(to: value))
      }
    }
    return ids.enumerated().map { index, id in
      isLarge = sizes[index] ?? isLarge
      return PushedPage(
        id: id, content: content(of: id), isTop: index == ids.count - 1, replacesRoot: isRootReplaced && index == 0,
        titleSizes: TitleSizes(board: board, depth: index + 1, inheritsLarge: isLarge))
    }
  }
}
