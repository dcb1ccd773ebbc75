import Foundation
import Observation
import TrellisCore

extension View {
  /// Shows views under the focused field in this view. The arrow keys and Return, or a click, choose one.
  nonisolated public func textInputSuggestions(@ViewBuilder _ suggestions: () -> some View) -> some View {
    modifier(Suggesting(suggestions: suggestions()))
  }

  /// Shows a view for each of some identifiable elements under the focused field.
  nonisolated public func textInputSuggestions<Data: RandomAccessCollection>(
    _ data: Data, @ViewBuilder content: @escaping (Data.Element) -> some View
  ) -> some View
  where Data.Element: Identifiable {
    textInputSuggestions(data, id: \.id, content: content)
  }

  /// Shows a view for each of some elements with ids under the focused field.
  nonisolated public func textInputSuggestions<Data: RandomAccessCollection>(
    _ data: Data, id: KeyPath<Data.Element, some Hashable>, @ViewBuilder content: @escaping (Data.Element) -> some View
  ) -> some View {
    textInputSuggestions { ForEach(data, id: id, content: content) }
  }

  /// Makes this suggestion one that can be chosen, which puts some text in the field.
  nonisolated public func textInputCompletion(_ completion: String) -> some View {
    containerValue(\.completion, completion)
  }
}

extension ContainerValues {
  private enum CompletionKey: ContainerValueKey {
    static var defaultValue: String? { nil }
  }

  fileprivate var completion: String? {
    get { self[CompletionKey.self] }
    set { self[CompletionKey.self] = newValue }
  }
}

/// The state of the suggestions for a field.
@MainActor @Observable
final class Suggester {
  fileprivate var isOpen: Bool = false
  /// A place among the completions.
  fileprivate var highlighted: Int? = nil
  @ObservationIgnored fileprivate var completions: [String] = []
  @ObservationIgnored private var field: EditorHandle? = nil

  nonisolated init() {}

  /// Call when a field gets the focus, and when the user changes its text.
  func follow(_ field: EditorHandle) {
    self.field = field
    isOpen = true
    highlighted = nil
  }

  fileprivate func complete(with text: String) {
    field?.replace(with: text) { [0..<$0.utf8.count] }
    isOpen = false
  }

  fileprivate func answer(_ key: KeyEquivalent) -> Bool {
    guard !completions.isEmpty, isOpen || key == .downArrow else { return false }
    switch key {
    case .downArrow:
      highlighted = min(isOpen ? highlighted.map { $0 + 1 } ?? 0 : 0, completions.count - 1)
      isOpen = true
    case .upArrow:
      highlighted = highlighted.flatMap { $0 > 0 ? $0 - 1 : nil }
    case .return:
      guard let highlighted, completions.indices.contains(highlighted) else { return false }
      complete(with: completions[highlighted])
    default:
      isOpen = false
    }
    return true
  }
}

private struct Suggesting<Suggestions: View> {
  /// More would not fit under most fields.
  private static var mostShown: Int { 10 }

  let suggestions: Suggestions
  @State var suggester: Suggester = Suggester()
  /// A press on a suggestion takes the focus from the field.
  @State var isHovered: Bool = false
  @FocusState var isFocused: Bool
  @Environment(\.controlLook) var look: ControlLook
}

extension Suggesting: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.environment(\.submission.suggester, suggester)
      .focused($isFocused)
      .onKeyPress(keys: [.upArrow, .downArrow, .return, .escape]) { suggester.answer($0.key) ? .handled : .ignored }
      .floating(LayerStyle(.hovering, at: .beside(.bottom, gap: look.metrics.presentations.anchorGap)) {}) {
        if suggester.isOpen, isFocused || isHovered {
          Group(subviews: suggestions) { list(of: Array($0.prefix(Self.mostShown))) }
        }
      }
  }

  @MainActor @ViewBuilder
  private func list(of views: [Subview]) -> some View {
    let choices: [Subview] = views.filter { $0.containerValues.completion != nil }
    ZStack {
      if !views.isEmpty {
        VStack(alignment: .leading, spacing: 0) {
          ForEach(views) { view in
            row(view, isLit: suggester.highlighted.flatMap { choices.dropFirst($0).first }?.id == view.id)
          }
        }
        .fixedSize().padding(look.metrics.presentations.tipPadding)
        .modifier(Panel(cornerRadius: 6))
        .onHover { isHovered = $0 }
        .onDisappear { isHovered = false }
      }
    }
    .transformEnvironment(\.self) { $0.resetText() }
    .onChange(of: choices.compactMap(\.containerValues.completion), initial: true) { suggester.completions = $1 }
  }

  @MainActor
  private func row(_ view: Subview, isLit: Bool) -> some View {
    view.lineLimit(1).frame(maxWidth: .infinity, minHeight: look.metrics.menus.minimumItemHeight, alignment: .leading)
      .highlighted(isLit ? .pressed : nil)
      .contentShape(.rect)
      .onTapGesture {
        guard let completion: String = view.containerValues.completion else { return }
        suggester.complete(with: completion)
        isFocused = true
      }
      .semanticsRole(.option).accessibilityAddTraits(isLit ? .isSelected : [])
  }
}
