import Foundation
import TrellisCore

/// Which columns of a split view are shown.
public struct NavigationSplitViewVisibility: Hashable, Codable, Sendable {
  /// How many, counting from the detail.
  let columns: Int

  public static let all: NavigationSplitViewVisibility = NavigationSplitViewVisibility(columns: 3)
  public static let doubleColumn: NavigationSplitViewVisibility = NavigationSplitViewVisibility(columns: 2)
  public static let detailOnly: NavigationSplitViewVisibility = NavigationSplitViewVisibility(columns: 1)
  /// The same as `all`.
  public static let automatic: NavigationSplitViewVisibility = .all

  fileprivate subscript(showsSidebarOf total: Int) -> Bool {
    get { columns >= total }
    set { self = newValue ? .all : NavigationSplitViewVisibility(columns: total - 1) }
  }
}

/// One column of a split view.
public enum NavigationSplitViewColumn: Hashable, Sendable {
  case sidebar, content, detail

  /// Whether a stack with this on top has gone past the sidebar.
  fileprivate subscript(isPastSidebarTo next: NavigationSplitViewColumn) -> Bool {
    get { self != .sidebar }
    set { if newValue != (self != .sidebar) { self = newValue ? next : .sidebar } }
  }

  fileprivate var isDetail: Bool {
    get { self == .detail }
    set { if newValue != isDetail { self = newValue ? .detail : .content } }
  }
}

/// Two or three columns, in which a choice in one decides what the next shows. On a narrow phone they are pages.
public struct NavigationSplitView<Sidebar: View, Content: View, Detail: View> {
  private let binding: Binding<NavigationSplitViewVisibility>?
  private let compactColumn: Binding<NavigationSplitViewColumn>?
  private let sidebar: Sidebar
  private let content: Content
  private let detail: Detail

  @State private var ownVisibility: NavigationSplitViewVisibility = .all
  @State private var ownColumn: NavigationSplitViewColumn = .sidebar
  @State private var ownRemovals: [Post<Void>] = []
  @Environment(\.isSidebarToggleRemoved) private var isToggleRemoved: Bool
  private var sidebarState: NavigationState = NavigationState()
  private var contentState: NavigationState = NavigationState()
  private var detailState: NavigationState = NavigationState()
  @Environment(\.controlLook) private var look: ControlLook
  @Environment(\.collapsesForCompactWidth) private var isCollapsed: Bool

  /// Creates three columns. The compact column is the one on top while they are pages.
  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility>? = nil,
    preferredCompactColumn: Binding<NavigationSplitViewColumn>? = nil, @ViewBuilder sidebar: () -> Sidebar,
    @ViewBuilder content: () -> Content, @ViewBuilder detail: () -> Detail
  ) {
    (binding, self.sidebar, self.content, self.detail) = (columnVisibility, sidebar(), content(), detail())
    compactColumn = preferredCompactColumn
  }

  /// Creates two columns.
  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility>? = nil,
    preferredCompactColumn: Binding<NavigationSplitViewColumn>? = nil, @ViewBuilder sidebar: () -> Sidebar,
    @ViewBuilder detail: () -> Detail
  ) where Content == EmptyView {
    self.init(
      columnVisibility: columnVisibility, preferredCompactColumn: preferredCompactColumn, sidebar: sidebar,
      content: { EmptyView() }, detail: detail)
  }
}

extension NavigationSplitView: View, BuiltInView {
  public var body: some View {
    let top: Binding<NavigationSplitViewColumn> = compactColumn ?? $ownColumn
    if !isCollapsed {
      columns
    } else if Content.self == EmptyView.self {
      NavigationStack { CollapsedColumn(content: sidebar, next: detail, showsNext: top[isPastSidebarTo: .detail]) }
    } else {
      NavigationStack {
        CollapsedColumn(
          content: sidebar, next: CollapsedColumn(content: content, next: detail, showsNext: top.isDetail),
          showsNext: top[isPastSidebarTo: .content])
      }
    }
  }

  @MainActor @ViewBuilder private var columns: some View {
    let visibility: Binding<NavigationSplitViewVisibility> = binding ?? $ownVisibility
    let hasContent: Bool = Content.self != EmptyView.self
    let (middle, last): (Navigator, Navigator) = (contentState.navigator(), detailState.navigator())
    let showsSidebar: Binding<Bool> = visibility[showsSidebarOf: hasContent ? 3 : 2]
    let hasSidebar: Bool = showsSidebar.wrappedValue
    SplitLayout(unit: look.metrics.controls.unit.width) {
      SplitColumn(usualWidth: hasContent ? 192 : 240, isSidebar: true) {
        Pages(
          navigator: sidebarState.navigator(), next: (hasContent ? middle : last).beside(sidebarState.navigator()),
          root: sidebar
        )
        .takingOverBar(hasContent ? .nothing : .search)
      }
      .covered(!hasSidebar)
      if hasContent {
        SplitColumn(usualWidth: 272, isSidebar: false) {
          Pages(navigator: middle, next: last.beside(middle), root: content).takingOverBar(.search)
        }
        .covered(visibility.wrappedValue.columns < 2)
        .onChange(of: middle.pages) { last.popAll() }
      }
      Pages(navigator: last, root: detail).takingOverBar(.allButSearch)
        .toolbar {
          ToolbarItem(placement: .navigation) {
            if ownRemovals.isEmpty, !isToggleRemoved {
              Button(.own("Sidebar"), systemImage: "sidebar.left") { showsSidebar.wrappedValue.toggle() }
                .labelStyle(.iconOnly)
                .keyboardShortcut(KeyEquivalent.function(9).map { KeyboardShortcut($0, modifiers: []) })
            }
          }
        }
    }
    .modifier(Remembering(key: "columns", value: $ownVisibility))
    .environment(\.sidebarToggleRemovals, $ownRemovals)
    .focusedSceneValue(\.showsSidebar, showsSidebar)
  }
}
