import Foundation
import TrellisCore

extension View {
  /// Shows views under the search field in this view, from when it gets the focus until the search is submitted.
  nonisolated public func searchSuggestions(@ViewBuilder _ suggestions: () -> some View) -> some View {
    environment(\.searchExtras.suggestions, AnyView(suggestions()))
  }

  /// Makes a suggestion into a button that puts some text in the search field, and submits it.
  nonisolated public func searchCompletion(_ completion: String) -> some View {
    modifier(Completing(completion: .text(completion)))
  }

  /// Makes a suggestion into a button that adds a token to the search field, and empties its text.
  @_disfavoredOverload
  nonisolated public func searchCompletion<Token: Identifiable>(_ token: Token) -> some View {
    modifier(Completing(completion: .token(token)))
  }

  /// With `hidden`, leaves these suggestions out where they are shown in the content, which is always so here.
  @ViewBuilder
  nonisolated public func searchSuggestions(_ visibility: Visibility, for placements: SearchSuggestionsPlacement.Set)
    -> some View
  {
    if visibility != .hidden || !placements.contains(.content) { self }
  }

  /// Shows a picker under the search field in this view, by default while that has text or the focus.
  public func searchScopes<Scope: Hashable>(
    _ scope: Binding<Scope>, activation: SearchScopeActivation, @ViewBuilder _ scopes: () -> some View
  ) -> some View {
    searchScopes(scope, scopes: scopes).environment(\.searchExtras.scopesNeedText, activation == .onTextEntry)
  }

  /// Shows a picker under the search field in this view, while that has text or the focus.
  public func searchScopes<Scope: Hashable>(_ scope: Binding<Scope>, @ViewBuilder scopes: () -> some View) -> some View
  {
    environment(
      \.searchExtras.scopes,
      AnyView(Picker(.own("Scope"), selection: scope, content: scopes).pickerStyle(.segmented).labelsHidden()))
  }

  /// The older way to add a search field with suggestions.
  nonisolated public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
    @ViewBuilder suggestions: () -> some View
  ) -> some View {
    searchable(text: text, prompt: prompt).searchSuggestions(suggestions)
  }

  /// The older way to add a search field with suggestions.
  nonisolated public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
    @ViewBuilder suggestions: () -> some View
  ) -> some View {
    searchable(text: text, prompt: prompt).searchSuggestions(suggestions)
  }

  /// The older way to add a search field with suggestions.
  @_disfavoredOverload
  nonisolated public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol,
    @ViewBuilder suggestions: () -> some View
  ) -> some View {
    searchable(text: text, prompt: prompt).searchSuggestions(suggestions)
  }
}

/// When the scopes of a search are shown.
public enum SearchScopeActivation: Sendable {
  case automatic, onTextEntry, onSearchPresentation
}

/// Where the suggestions of a search are shown. Here it is always in the content.
public enum SearchSuggestionsPlacement: Sendable {
  case automatic, menu, content

  /// Some such places.
  public struct Set: OptionSet, Sendable {
    public static let menu: Set = Set(rawValue: 1)
    public static let content: Set = Set(rawValue: 2)

    public var rawValue: Int

    public init(rawValue: Int) {
      self.rawValue = rawValue
    }
  }
}

/// What a suggestion puts in a search field.
private enum SearchCompletion {
  case text(String)
  case token(any Identifiable)
}

private struct SearchExtras: EnvironmentKey {
  var suggestions: AnyView? = nil
  var scopes: AnyView? = nil
  var scopesNeedText: Bool = false
  /// Only among the suggestions.
  var complete: (@MainActor (SearchCompletion) -> Void)? = nil

  static var defaultValue: SearchExtras { SearchExtras() }
}

extension EnvironmentValues {
  /// Where the suggestions that this view is among are shown.
  public var searchSuggestionsPlacement: SearchSuggestionsPlacement {
    searchExtras.complete == nil ? .automatic : .content
  }

  fileprivate var searchExtras: SearchExtras {
    get { self[SearchExtras.self] }
    set { self[SearchExtras.self] = newValue }
  }
}

/// Puts the scopes and the suggestions under a search field.
struct SearchAids {
  /// More would push the page out of the window.
  private static var mostSuggestions: Int { 8 }

  @Binding var text: String
  let isFocused: Bool
  let tokens: SearchTokens?
  @Environment(\.report) private var report: Reporter
  /// The text that was last submitted, which needs no suggestions.
  @State private var submitted: String? = nil
  @FocusState private var isSuggestionFocused: Bool
  @Environment(\.searchExtras) private var extras: SearchExtras
  @Environment(\.submission) private var submission: Submission
  @Environment(\.controlLook) private var look: ControlLook

  init(text: Binding<String>, isFocused: Bool, tokens: SearchTokens?) {
    _text = text
    self.isFocused = isFocused
    self.tokens = tokens
  }
}

extension SearchAids: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    VStack(alignment: .leading, spacing: look.metrics.search.spacing) {
      content.onSubmit(of: extras.suggestions == nil ? [] : .search) { submitted = text }
        .alignmentGuide(.searchFieldBottom) { $0.height }
      if isFocused && !extras.scopesNeedText || !text.isEmpty { extras.scopes }
      if let suggestions = extras.suggestions ?? tokens?.suggestions, isFocused || isSuggestionFocused,
        submitted != text
      {
        Group(subviews: suggestions.environment(\.searchExtras.complete, { @MainActor in complete($0) })) { views in
          if !views.isEmpty {
            VStack(alignment: .leading, spacing: look.metrics.search.spacing) {
              ForEach(views.prefix(Self.mostSuggestions)) { $0 }
            }
            .lineLimit(1).padding(.horizontal, 8).focused($isSuggestionFocused)
          }
        }
      }
    }
  }

  @MainActor
  private func complete(_ completion: SearchCompletion) {
    switch completion {
    case .text(let string):
      text = string
      submitted = string
      var search: Submission = submission
      search.trigger = .search
      _ = search.submit()
    case .token(let token):
      guard tokens?.append(token) == true else {
        return report(
          "A searchCompletion has a token of type \(type(of: token)), and its search has no such tokens.",
          hint: "Give searchable a binding to tokens of that type.")
      }
      text = ""
    }
  }
}

private struct Completing {
  let completion: SearchCompletion
  @Environment(\.searchExtras.complete) var complete: (@MainActor (SearchCompletion) -> Void)?
  @Environment(\.look) var look: Look
}

extension Completing: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    // It keeps the focus ring off the letters, and takes no room.
    let margin: CGFloat = look.metrics.search.suggestionMargin
    Button {
      complete?(completion)
    } label: {
      content.frame(maxWidth: .infinity, alignment: .leading).padding(margin).contentShape(.rect)
    }
    .buttonStyle(.plain).padding(-margin)
    .reporting(
      complete == nil ? "A searchCompletion is not among the suggestions of a search." : nil,
      hint: "Put it inside searchSuggestions.")
  }
}
