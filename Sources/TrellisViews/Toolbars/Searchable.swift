import Foundation
import TrellisCore

/// Where a search field goes on Apple's platforms. Here it is always under the page's top bar.
public struct SearchFieldPlacement: Sendable {
  /// Whether a phone hides the field until the content is pulled down.
  public enum NavigationBarDrawerDisplayMode: Sendable {
    case automatic, always
  }

  public static let automatic: SearchFieldPlacement = SearchFieldPlacement()
  public static let toolbar: SearchFieldPlacement = SearchFieldPlacement()
  public static let sidebar: SearchFieldPlacement = SearchFieldPlacement()
  public static let navigationBarDrawer: SearchFieldPlacement = SearchFieldPlacement()

  public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> SearchFieldPlacement {
    .automatic
  }
}

extension View {
  /// Adds a search field to the page that this view is in. Ctrl-F goes to it, and Escape empties it.
  ///
  /// `isPresented` is true while the field has text or the focus. Setting it starts or ends the search.
  nonisolated public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
    prompt: Text? = nil
  ) -> some View {
    modifier(Searchable(text: text, isPresented: isPresented, prompt: prompt))
  }

  /// Adds a search field with a localized prompt.
  nonisolated public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
    prompt: LocalizedStringKey
  ) -> some View {
    searchable(text: text, isPresented: isPresented, prompt: Text(prompt))
  }

  /// Adds a search field with a stored string as its prompt.
  @_disfavoredOverload
  nonisolated public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
    prompt: some StringProtocol
  ) -> some View {
    searchable(text: text, isPresented: isPresented, prompt: Text(prompt))
  }
}

extension View {
  /// Ties the focus of the search field in this view to some state. It goes after `searchable`.
  nonisolated public func searchFocused(_ binding: FocusState<Bool>.Binding) -> some View {
    environment(\.searchFocus, binding)
  }
}

/// Ends the search that a view is in.
@MainActor @preconcurrency
public struct DismissSearchAction: Sendable {
  fileprivate let text: Binding<String>?
  fileprivate let isFocused: Binding<Bool>?
  fileprivate var removeTokens: (@MainActor () -> Void)? = nil

  /// Empties the field, and takes the focus from it.
  public func callAsFunction() {
    text?.wrappedValue = ""
    isFocused?.wrappedValue = false
    removeTokens?()
  }
}

extension EnvironmentValues {
  private enum SearchingKey: EnvironmentKey {
    static let defaultValue: Bool = false
  }

  private enum DismissSearchKey: EnvironmentKey {
    static let defaultValue: DismissSearchAction = DismissSearchAction(text: nil, isFocused: nil)
  }

  private enum SearchFocusKey: EnvironmentKey {
    static var defaultValue: FocusState<Bool>.Binding? { nil }
  }

  fileprivate var searchFocus: FocusState<Bool>.Binding? {
    get { self[SearchFocusKey.self] }
    set { self[SearchFocusKey.self] = newValue }
  }

  /// Whether the field of the enclosing `searchable` has text or the focus.
  public fileprivate(set) var isSearching: Bool {
    get { self[SearchingKey.self] }
    set { self[SearchingKey.self] = newValue }
  }

  /// Ends the search of the enclosing `searchable`.
  public fileprivate(set) var dismissSearch: DismissSearchAction {
    get { self[DismissSearchKey.self] }
    set { self[DismissSearchKey.self] = newValue }
  }
}

struct Searchable {
  @Binding var text: String
  let isPresented: Binding<Bool>?
  let prompt: Text?
  var tokens: SearchTokens? = nil
  @State var isFocused: Bool = false
}

extension Searchable: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let dismiss: DismissSearchAction = DismissSearchAction(
      text: $text, isFocused: $isFocused, removeTokens: tokens?.removeAll)
    let isSearching: Bool = isFocused || !text.isEmpty || tokens?.isEmpty == false
    content
      .onChange(of: isPresented?.wrappedValue, initial: true) { wasWanted, isWanted in
        if isWanted == true, !isSearching { isFocused = true }
        if isWanted == false, wasWanted == true { dismiss() }
      }
      .onChange(of: isSearching) { isPresented?.wrappedValue = isSearching }
      .environment(\.isSearching, isSearching)
      .modifier(
        CarriedToBar(
          views: AnyView(
            SearchField(text: $text, wantsFocus: $isFocused, prompt: prompt, tokens: tokens).modifier(
              SearchAids(text: $text, isFocused: isFocused, tokens: tokens))), wish: BarWish.search)
      )
      .environment(\.dismissSearch, dismiss)
  }
}

private struct SearchField {
  @Binding var text: String
  @Binding var wantsFocus: Bool
  let prompt: Text?
  let tokens: SearchTokens?
  @FocusState var isFocused: Bool
  @FocusState var unwatched: Bool
  @State var isHovered: Bool = false
  @Environment(\.searchFocus) var watched: FocusState<Bool>.Binding?
  @Environment(\.controlLook) var look: ControlLook
}

extension SearchField: View, BuiltInView {
  var body: some View {
    HStack(spacing: look.gap) {
      if let symbol: String = look.metrics.search.symbol {
        Image(systemName: symbol).imageScale(.small).foregroundStyle(.secondary).decorative()
      }
      tokens?.chips
      TextField(.own("Search"), text: $text, prompt: prompt).textFieldStyle(.plain).submitting(as: .search)
        .accessibilityAddTraits(.isSearchField)
        .focused($isFocused).focused(watched ?? $unwatched)
        .onKeyPress(.escape) {
          defer { text = "" }
          return text.isEmpty ? .ignored : .handled
        }
        .onKeyPress(.delete) {
          guard text.isEmpty, let tokens, !tokens.isEmpty else { return .ignored }
          tokens.removeLast()
          return .handled
        }
      if !text.isEmpty {
        AnyView(look.styles.fields.clearMark())
          .foregroundStyle(.secondary).decorative().contentShape(.rect)
          .onTapGesture { text = "" }
          .semanticsRole(.button).accessibilityLabel(.own("Clear"))
      }
    }
    .padding(look.metrics.search.padding)
    .background { AnyView(look.styles.fields.searchBezel(isHovered: isHovered, isFocused: isFocused)) }
    .onHover { isHovered = $0 }
    .onShortcut(KeyboardShortcut("f")) { isFocused = true }
    .onChange(of: isFocused) { wantsFocus = isFocused }
    .onChange(of: wantsFocus, initial: true) { isFocused = wantsFocus }
  }
}
