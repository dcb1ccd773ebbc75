import TrellisCore

/// Holds the older modes of a title.
public struct NavigationBarItem: Sendable {
  /// Whether a phone shows a large title that scrolls with the content. A window's bar has one size of title.
  public enum TitleDisplayMode: Hashable, Sendable {
    case automatic, inline, large
  }
}

/// How large a phone shows a title.
public enum ToolbarTitleDisplayMode: Hashable, Sendable {
  case automatic, inline, inlineLarge, large
}

extension View {
  /// Names the page that this view is in, or outside any stack its window.
  nonisolated public func navigationTitle(_ title: Text) -> some View {
    modifier(Titled(title: title))
  }

  /// Names the page or the window, with a localized title.
  nonisolated public func navigationTitle(_ titleKey: LocalizedStringKey) -> some View {
    navigationTitle(Text(titleKey))
  }

  /// Names the page or the window, with a stored string as its title.
  @_disfavoredOverload
  nonisolated public func navigationTitle(_ title: some StringProtocol) -> some View {
    navigationTitle(Text(title))
  }

  /// Adds a second line to the title of the page that this view is in.
  nonisolated public func navigationSubtitle(_ subtitle: Text) -> some View {
    barWish(.subtitle(subtitle), needsBar: true)
  }

  /// Adds a second line to the page's title, with a localized title.
  nonisolated public func navigationSubtitle(_ titleKey: LocalizedStringKey) -> some View {
    navigationSubtitle(Text(titleKey))
  }

  /// Adds a second line to the page's title, with a stored string as its title.
  @_disfavoredOverload
  nonisolated public func navigationSubtitle(_ title: some StringProtocol) -> some View {
    navigationSubtitle(Text(title))
  }

  /// The older spelling of `navigationTitle`.
  nonisolated public func navigationBarTitle(
    _ title: Text, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View {
    navigationTitle(title)
  }

  /// The older spelling of `navigationTitle`, with a localized title.
  nonisolated public func navigationBarTitle(
    _ titleKey: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View {
    navigationTitle(Text(titleKey))
  }

  /// The older spelling of `navigationTitle`, with a stored string as its title.
  @_disfavoredOverload
  nonisolated public func navigationBarTitle(
    _ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View {
    navigationTitle(Text(title))
  }

  /// Accepted, with no meaning here: a window's bar has one size of title.
  nonisolated public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode) -> some View
  { self }

  /// Accepted, with no meaning here: a window's bar has one size of title.
  nonisolated public func toolbarTitleDisplayMode(_ mode: ToolbarTitleDisplayMode) -> some View { self }
}

private struct Titled {
  let title: Text
  @Environment(\.chrome) var chrome: ChromeLink
  @Environment(\.isPresented) var isPresented: Bool
}

extension Titled: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    // A sheet has no title bar but the one that this gives it.
    content.barWish(.title(title), needsBar: isPresented).windowTitle(chrome.board == nil && !isPresented ? title : nil)
  }
}
