import Foundation
import TrellisCore

/// Whether the user can select some text.
public protocol TextSelectability {
  static var allowsSelection: Bool { get }
}

/// The text can be selected and copied.
public struct EnabledTextSelectability: TextSelectability {
  public static let allowsSelection: Bool = true
}

extension TextSelectability where Self == EnabledTextSelectability {
  public static var enabled: Self { Self() }
}

/// The text cannot be selected.
public struct DisabledTextSelectability: TextSelectability {
  public static let allowsSelection: Bool = false
}

extension TextSelectability where Self == DisabledTextSelectability {
  public static var disabled: Self { Self() }
}

extension View {
  /// Lets the user select a part of any text in this view, and copy it with Ctrl-C or from the context menu.
  public func textSelection<Selectability: TextSelectability>(_ selectability: Selectability) -> some View {
    eachMember { $0.view.modifier(Selecting(isEnabled: Selectability.allowsSelection)) }
  }
}

private struct Selecting {
  let isEnabled: Bool
  @State var selector: TextSelector = TextSelector()
  @State var shown: ShownText = ShownText()
  @State var isFocused: Bool = false
  @FocusState var holdsFocus: Bool
  @Environment(\.pasteboard) var pasteboard: Pasteboard
  @Environment(\.currentInput) var input: CurrentInput
  @Environment(\.selectionLook) var look: SelectionLook
}

extension Selecting: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    if isEnabled {
      let selection: TextSelector.Selection? = selector.selection
      content.sharingText(with: shown)
        .modifier(Highlighting(selector: selector, selection: selection, look: look))
        // A plain click is left to what the text is in, such as a row or a button.
        .gesture(drag)
        .simultaneousGesture(
          SpatialTapGesture().onEnded { selector.click(at: $0.location, count: input.click?.count ?? 1) }
        )
        .focusArea(isEnabled: selection != nil, isFocused: $isFocused).focused($holdsFocus)
        .onChange(of: selection != nil) { if $1 { holdsFocus = true } }
        // A menu borrows the focus, and acts on the selection.
        .onChange(of: isFocused) { if !isFocused, selector.isInFront { selector.selection = nil } }
        .onKey(KeyboardShortcut("c"), perform: copySelection)
        .onKey(selection == nil ? nil : KeyboardShortcut("a"), perform: selector.selectAll)
        .contextMenuAdditions { Button(.own("Copy")) { if !copySelection() { pasteboard.copy(shown.string) } } }
    } else {
      content.modifier(Exempting())
    }
  }

  @MainActor private var drag: some Gesture {
    DragGesture(minimumDistance: 2).onChanged { selector.drag(from: $0.startLocation, to: $0.location) }
  }

  @MainActor
  private func copySelection() -> Bool { selector.selectedText.map { pasteboard.copy($0) } != nil }
}

private struct Exempting {}

extension Exempting: DrawingModifier {
  func draw(_ content: DisplayList, of element: Element, proposal: ProposedViewSize) -> DisplayList {
    content.marked(Unselectable(), size: .zero)
  }
}

private struct Highlighting {
  let selector: TextSelector
  let selection: TextSelector.Selection?
  let look: SelectionLook
}

extension Highlighting: DrawingModifier {
  func draw(_ content: DisplayList, of element: Element, proposal: ProposedViewSize) -> DisplayList {
    selector.see(content, in: element)
    guard let selection else { return content }
    return content.replacingItems { item, text in
      guard let shown: SelectableText = SelectableText(item, text: text), selection.isIn(shown) else { return nil }
      let frames: [CGRect] = shown.frames(of: selection.range, engine: element.instance.services.text.engine)
      let marks: [DisplayItem] = frames.map { DisplayItem(look.content, frame: $0.moved(by: item.frame.origin)) }
      let lists: [DisplayList] = [element.item(of: marks, size: item.frame.size), DisplayList(item, text: text)]
      return DisplayList(stacking: look.isInFront ? lists.reversed() : lists)
    }
  }
}
