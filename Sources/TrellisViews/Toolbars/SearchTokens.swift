import TrellisCore

extension View {
  /// Adds a search field with tokens before its text. Backspace in an empty field takes the last away.
  public func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
    text: Binding<String>, tokens: Binding<Tokens>, suggestedTokens: Binding<Tokens>? = nil,
    isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
    @ViewBuilder token: @escaping (Tokens.Element) -> some View
  ) -> some View
  where Tokens.Element: Identifiable {
    modifier(
      Searchable(
        text: text, isPresented: isPresented, prompt: prompt,
        tokens: SearchTokens(tokens, suggested: suggestedTokens?.wrappedValue) { token($0.wrappedValue) }))
  }

  /// Adds a search field with tokens before its text. Backspace in an empty field takes the last away.
  public func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
    text: Binding<String>, tokens: Binding<Tokens>, suggestedTokens: Binding<Tokens>? = nil,
    isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
    @ViewBuilder token: @escaping (Tokens.Element) -> some View
  ) -> some View
  where Tokens.Element: Identifiable {
    modifier(
      Searchable(
        text: text, isPresented: isPresented, prompt: Text(prompt),
        tokens: SearchTokens(tokens, suggested: suggestedTokens?.wrappedValue) { token($0.wrappedValue) }))
  }

  /// Adds a search field with tokens before its text. Backspace in an empty field takes the last away.
  @_disfavoredOverload
  public func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
    text: Binding<String>, tokens: Binding<Tokens>, suggestedTokens: Binding<Tokens>? = nil,
    isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol,
    @ViewBuilder token: @escaping (Tokens.Element) -> some View
  ) -> some View
  where Tokens.Element: Identifiable {
    modifier(
      Searchable(
        text: text, isPresented: isPresented, prompt: Text(prompt),
        tokens: SearchTokens(tokens, suggested: suggestedTokens?.wrappedValue) { token($0.wrappedValue) }))
  }

  /// Adds a search field with tokens that can be changed before its text. Backspace in an empty field takes the last away.
  public func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
    text: Binding<String>, editableTokens: Binding<Tokens>, isPresented: Binding<Bool>? = nil,
    placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
    @ViewBuilder token: @escaping (Binding<Tokens.Element>) -> some View
  ) -> some View
  where Tokens.Element: Identifiable {
    modifier(
      Searchable(
        text: text, isPresented: isPresented, prompt: prompt,
        tokens: SearchTokens(editableTokens, suggested: nil, view: token)))
  }

  /// Adds a search field with tokens that can be changed before its text. Backspace in an empty field takes the last away.
  public func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
    text: Binding<String>, editableTokens: Binding<Tokens>, isPresented: Binding<Bool>? = nil,
    placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
    @ViewBuilder token: @escaping (Binding<Tokens.Element>) -> some View
  ) -> some View
  where Tokens.Element: Identifiable {
    modifier(
      Searchable(
        text: text, isPresented: isPresented, prompt: Text(prompt),
        tokens: SearchTokens(editableTokens, suggested: nil, view: token)))
  }

  /// Adds a search field with tokens that can be changed before its text. Backspace in an empty field takes the last away.
  @_disfavoredOverload
  public func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
    text: Binding<String>, editableTokens: Binding<Tokens>, isPresented: Binding<Bool>? = nil,
    placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol,
    @ViewBuilder token: @escaping (Binding<Tokens.Element>) -> some View
  ) -> some View
  where Tokens.Element: Identifiable {
    modifier(
      Searchable(
        text: text, isPresented: isPresented, prompt: Text(prompt),
        tokens: SearchTokens(editableTokens, suggested: nil, view: token)))
  }
}

/// The tokens of a search, whatever their type.
@MainActor
struct SearchTokens {
  let isEmpty: Bool
  let chips: AnyView
  /// `nil` if none are suggested.
  let suggestions: AnyView?
  /// Returns whether the token is of the right type.
  let append: @MainActor (any Identifiable) -> Bool
  let removeLast: @MainActor () -> Void
  let removeAll: @MainActor () -> Void

  fileprivate init<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
    _ tokens: Binding<Tokens>, suggested: Tokens?, view: @escaping (Binding<Tokens.Element>) -> some View
  ) where Tokens.Element: Identifiable {
    func binding(to token: Tokens.Element) -> Binding<Tokens.Element> {
      Binding {
        tokens.wrappedValue.first { $0.id == token.id } ?? token
      } set: { new in
        tokens.wrappedValue = Tokens(tokens.wrappedValue.map { $0.id == token.id ? new : $0 })
      }
    }
    isEmpty = tokens.wrappedValue.isEmpty
    chips = AnyView(ForEach(tokens.wrappedValue) { view(binding(to: $0)).modifier(Chip()) })
    suggestions = suggested.map { all in
      let unused: [Tokens.Element] = all.filter { token in !tokens.wrappedValue.contains { $0.id == token.id } }
      return AnyView(ForEach(unused) { view(.constant($0)).searchCompletion($0) })
    }
    append = { token in
      guard let token = token as? Tokens.Element else { return false }
      if !tokens.wrappedValue.contains(where: { $0.id == token.id }) { tokens.wrappedValue.append(token) }
      return true
    }
    removeLast = { _ = tokens.wrappedValue.popLast() }
    removeAll = { tokens.wrappedValue.removeAll() }
  }
}

private struct Chip: ViewModifier, BuiltInView {
  @Environment(\.controlLook) var look: ControlLook

  func body(content: Content) -> some View {
    content.lineLimit(1).labelsHidden().padding(.horizontal, look.gap).background(
      .tint.opacity(0.25), in: .rect(cornerRadius: 4)
    ).layoutPriority(1)
  }
}
