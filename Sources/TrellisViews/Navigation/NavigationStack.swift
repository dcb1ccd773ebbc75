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
    let pages: [PageID] = navigator.pages
    let replacesRoot: Bool = navigator.isRootReplaced.wrappedValue
    let depth: Int = navigator.path.wrappedValue.count
    let firstMissing: PageID? = pages.first {
      if case .value(let value, _) = $0 { navigator.destination(for: value) == nil } else { false }
    }
    ZStack(alignment: .topLeading) {
      BarredPage(isTop: pages.isEmpty, titleSizes: TitleSizes(board: $titleSizes, depth: 0)) { root }.covered(
        !pages.isEmpty)
      ForEach(pages, id: \.self) { page in
        let depth: Int = (pages.firstIndex(of: page) ?? 0) + 1
        BarredPage(isTop: page == pages.last, titleSizes: TitleSizes(board: $titleSizes, depth: depth)) {
          VStack { content(of: page, isFirstMissing: page == firstMissing) }
            .modifier(BackButton(isShown: !(replacesRoot && page == pages.first)))
        }
        .environment(\.presence, .page(page, navigator))
        .covered(page != pages.last)
        .controlTransition(replacesRoot && page == pages.first ? .identity : .offset(x: 48).combined(with: .opacity))
      }
    }
    .background { PageBackdrop() }
    .focusSection()
    .environment(\.navigator, next ?? navigator)
    .environment(\.columnChoices, navigator.choices.wrappedValue)
    .environment(\.isInRow, false)
    .onChange(of: depth) { navigator.removeViews { $0.depth > depth } }
  }

  @MainActor @ViewBuilder
  private func content(of page: PageID, isFirstMissing: Bool) -> some View {
    switch page {
    case .view(let token): navigator.views.wrappedValue.first { $0.token == token }?.content
    case .value(let value, _):
      if let destination = navigator.destination(for: value) {
        destination.content(value)
      } else if isFirstMissing {
        MissingPage(problem: navigator.obstacle(to: value) ?? "")
      }
    }
  }
}

/// It waits for a pass, in which the page below may declare the destination.
private struct MissingPage: View, BuiltInView {
  let problem: String
  @State private var hasWaited: Bool = false

  var body: some View {
    Text(problem).foregroundStyle(.secondary)
      .onChange(of: 0, initial: true) { hasWaited = true }
      .reporting(hasWaited ? problem : nil, hint: Destination.hint)
  }
}

extension Destination {
  static let hint: String =
    "Put navigationDestination(for:) on a view inside the stack, outside any lazy container, for the path's type."
}

private struct BackButton {
  let isShown: Bool
  @Environment(\.dismiss) var dismiss: DismissAction
  @Environment(\.look) var look: Look
}

extension BackButton: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.barWish(
      isShown
        ? .back(
          AnyView(
            Button {
              dismiss()
            } label: {
              Mark(kind: .back).controlSize(look.metrics.pages.backArrowSize)
                .padding(.horizontal, look.metrics.pages.backArrowPadding)
              Text(.own("Back"))
            }
            .keyboardShortcut(.leftArrow, modifiers: .option)
            .keyboardShortcut(.cancelAction))) : nil)
  }
}
