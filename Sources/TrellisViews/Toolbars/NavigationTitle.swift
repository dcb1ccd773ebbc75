import TrellisCore

/// Holds the older modes of a title.
public struct NavigationBarItem: Sendable {
  /// Whether a phone shows a large title under its bar, or a small one in it. A window's bar has one size of title.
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
    navigationTitle(title).navigationBarTitleDisplayMode(displayMode)
  }

  /// The older spelling of `navigationTitle`, with a localized title.
  nonisolated public func navigationBarTitle(
    _ titleKey: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View {
    navigationBarTitle(Text(titleKey), displayMode: displayMode)
  }

  /// The older spelling of `navigationTitle`, with a stored string as its title.
  @_disfavoredOverload
  nonisolated public func navigationBarTitle(
    _ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View {
    navigationBarTitle(Text(title), displayMode: displayMode)
  }

  /// Sets the size of the page's title on a phone. By default it is that of the page before, and at first large.
  nonisolated public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode) -> some View
  {
    barWish(displayMode == .automatic ? nil : .largeTitle(displayMode == .large))
  }

  /// The newer spelling of `navigationBarTitleDisplayMode`.
  nonisolated public func toolbarTitleDisplayMode(_ mode: ToolbarTitleDisplayMode) -> some View {
    barWish(mode == .automatic ? nil : .largeTitle(mode != .inline))
  }
}

/// The sizes that the pages of a stack have chosen for their titles, as one of those pages sees them.
struct TitleSizes {
  struct Choice {
    let depth: Int
    let isLarge: Bool
  }

  let board: Binding<[Post<Choice>]>
  let depth: Int
  /// The choice of the nearest page below that has made one.
  let inheritsLarge: Bool

  func choice(isLarge: Bool) -> Choice { Choice(depth: depth, isLarge: isLarge) }
}

private struct Titled {
  let title: Text
  @Environment(\.chrome) var chrome: ChromeLink
  @Environment(\.isPresented) var isPresented: Bool
  @Environment(\.look) var look: Look
}

extension Titled: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    // A sheet has no title bar but the one that this gives it.
    content.barWish(.title(title), needsBar: isPresented && look.behavior.titleAddsBarToPresentation)
      .windowTitle(chrome.board == nil && !isPresented ? title : nil)
  }
}
