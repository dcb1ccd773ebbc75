import Foundation
import TrellisCore

extension View {
  /// Shows views under the search field in this view, from when it gets the focus until the search is submitted.
  nonisolated public func searchSuggestions(@ViewBuilder _ suggestions: () -> some View) -> some View {
    environment(\.searchExtras.suggestions, AnyView(suggestions()))
  }

  /// Makes a suggestion into a button that puts some text in the search field, and submits it.
  nonisolated public func searchCompletion(_ completion: String) -> some View {
    modifier(Completing(completion: completion))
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
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey? = nil,
    @ViewBuilder suggestions: () -> some View
  ) -> some View {
    searchable(text: text, prompt: prompt.map { Text($0) }).searchSuggestions(suggestions)
  }
}

private struct SearchExtras: EnvironmentKey {
  var suggestions: AnyView? = nil
  var scopes: AnyView? = nil
  /// Only among the suggestions.
  var complete: (@MainActor (String) -> Void)? = nil

  static var defaultValue: SearchExtras { SearchExtras() }
}

extension EnvironmentValues {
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
  /// The text that was last submitted, which needs no suggestions.
  @State private var submitted: String? = nil
  @FocusState private var isSuggestionFocused: Bool
  @Environment(\.searchExtras) private var extras: SearchExtras
  @Environment(\.submission) private var submission: Submission
  @Environment(\.controlLook) private var look: ControlLook

  init(text: Binding<String>, isFocused: Bool) {
    (_text, self.isFocused) = (text, isFocused)
  }
}

extension SearchAids: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    VStack(alignment: .leading, spacing: look.metrics.search.spacing) {
      content.onSubmit(of: extras.suggestions == nil ? [] : .search) { submitted = text }
      if isFocused || !text.isEmpty { extras.scopes }
      if let suggestions = extras.suggestions, isFocused || isSuggestionFocused, submitted != text {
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
  private func complete(_ completion: String) {
    (text, submitted) = (completion, completion)
    var search: Submission = submission
    search.trigger = .search
    _ = search.submit()
  }
}

private struct Completing {
  let completion: String
  @Environment(\.searchExtras.complete) var complete: (@MainActor (String) -> Void)?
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
