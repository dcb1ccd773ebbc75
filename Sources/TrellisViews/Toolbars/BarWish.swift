import TrellisCore

/// What a view asks of the bars of its page.
enum BarWish {
  case title(Text)
  case subtitle(Text)
  case largeTitle(Bool)
  case items(AnyView)
  case search(AnyView)
  case back(AnyView)
  case hidesBack(Bool)
  case hidesTitle
  case visibility(Visibility, [ToolbarPlacement])
  case scheme(ColorScheme)
  case look(BarLook, [ToolbarPlacement])
  case background(AnyView)
  /// A stack in the page shows all these in its own bars.
  case takenOver
}

/// The way from a view to the bars of its page.
struct ChromeLink {
  /// Which of a page's wishes a stack inside it takes over.
  enum Share {
    case all, search, allButSearch, nothing

    func includes(_ wish: BarWish) -> Bool {
      if case .takenOver = wish { return false }
      if case .search = wish { return self == .all || self == .search }
      return self == .all || self == .allButSearch
    }
  }

  struct Source {
    let board: Binding<[Post<BarWish>]>
    var shares: [Share] = []
  }

  var board: Binding<[Post<BarWish>]>? = nil
  /// The pages further out whose bars have been taken over, outermost first.
  var inherited: [Source] = []

  var inheritedPosts: [Post<BarWish>] {
    inherited.flatMap { source in
      source.board.wrappedValue.filter { post in source.shares.allSatisfy { $0.includes(post.value) } }
    }
  }
}

extension EnvironmentValues {
  private enum ChromeKey: EnvironmentKey {
    static var defaultValue: ChromeLink { ChromeLink() }
  }

  var chrome: ChromeLink {
    get { self[ChromeKey.self] }
    set { self[ChromeKey.self] = newValue }
  }
}

extension View {
  /// Asks something of the page's bars. Outside any page it does nothing, unless it `needsBar`.
  nonisolated func barWish(_ wish: BarWish?, needsBar: Bool = false) -> some View {
    modifier(BarWishing(wish: wish, needsBar: needsBar))
  }

  /// Has the pages in this view show what the page around it would have, so that there is one bar and not two.
  func takingOverBar(_ share: ChromeLink.Share = .all) -> some View {
    transformEnvironment(\.chrome) { link in
      let sources: [ChromeLink.Source] = link.inherited + (link.board.map { [ChromeLink.Source(board: $0)] } ?? [])
      link = ChromeLink(inherited: sources.map { ChromeLink.Source(board: $0.board, shares: $0.shares + [share]) })
    }
    .barWish(.takenOver)
  }
}

private struct BarWishing {
  let wish: BarWish?
  let needsBar: Bool
  @Environment(\.chrome) var chrome: ChromeLink
}

extension BarWishing: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    if chrome.board == nil, needsBar {
      BarredPage(isImplicit: true) { content.modifier(BarPosting(wish: wish)) }
    } else {
      content.modifier(BarPosting(wish: wish))
    }
  }
}

private struct BarPosting {
  let wish: BarWish?
  @Environment(\.chrome) var chrome: ChromeLink
}

extension BarPosting: ViewModifier, BuiltInView {
  func body(content: Content) -> some View { content.posting(wish, to: chrome.board, while: .shownInPage) }
}
