import Foundation
import TrellisCore

/// The empty part of a header bar. A drag moves the window, and a double click maximises it.
struct WindowHandle {
  /// How far the pointer must go for a press to be a drag.
  private static let slack: CGFloat = 4

  let window: NativeWindow
  let isEnabled: Bool
  @State var start: CGPoint? = nil
  @Environment(\.currentInput) var input: CurrentInput
}

extension WindowHandle: View, BuiltInView {
  var body: some View {
    Color.clear.overlay {
      if isEnabled {
        Color.clear.contentShape(.rect).dragged(follow).contextMenu {
          WindowSizeItems(window: window)
          Divider()
          Button(.own("Close")) { window.perform(.close) }.disabled(!window.has(.close))
        }
      }
    }
  }

  @MainActor
  private func follow(_ point: CGPoint?) {
    guard let point else {
      start = nil
      return
    }
    guard let start else {
      start = point
      if input.click?.count == 2 { window.perform(.toggleMaximized) }
      return
    }
    if max(abs(point.x - start.x), abs(point.y - start.y)) > Self.slack { window.perform(.beginMove) }
  }
}

extension NativeWindow {
  fileprivate func has(_ button: Button) -> Bool { (leadingButtons + trailingButtons).contains(button) }

  var maximizingTitle: LocalizedStringKey { isMaximized ? .own("Restore") : .own("Maximize") }
}

/// The items of a menu that minimise and maximise a window.
struct WindowSizeItems: View, BuiltInView {
  let window: NativeWindow

  var body: some View {
    Button(.own("Minimize")) { window.perform(.minimize) }.standardShortcut(KeyboardShortcut("m"))
    Button(window.maximizingTitle) { window.perform(.toggleMaximized) }
  }
}

/// A button at an end of the header. It takes no focus, so that Tab starts in the app's own views.
struct HeaderButton<Face: View> {
  let title: LocalizedStringKey
  let action: @MainActor () -> Void
  @ViewBuilder let face: (_ isHovered: Bool) -> Face
  @State var isHovered: Bool = false
  @Environment(\.appearsActive) var isActive: Bool
}

extension HeaderButton: View, BuiltInView {
  var body: some View {
    face(isHovered)
      .foregroundStyle(isActive ? .primary : .secondary)
      .frame(width: HeaderRoom.buttonWidth, height: HeaderRoom.buttonWidth)
      .contentShape(.rect)
      .onHover { isHovered = $0 }
      .onTapGesture { action() }
      .semanticsRole(.button).accessibilityLabel(title)
  }
}

/// Closes, minimises or maximises the window.
struct WindowButton: View, BuiltInView {
  let kind: NativeWindow.Button
  let window: NativeWindow

  var body: some View {
    let (title, command): (LocalizedStringKey, NativeWindow.Command) =
      switch kind {
      case .close: (.own("Close"), .close)
      case .minimize: (.own("Minimize"), .minimize)
      case .maximize: (window.maximizingTitle, .toggleMaximized)
      }
    HeaderButton(title: title) {
      window.perform(command)
    } face: { isHovered in
      sign.stroke(style: StrokeStyle(lineWidth: 1.5, lineCap: .round)).frame(width: 8, height: 8)
        .frame(width: 24, height: 24)
        .background(Color.primary.opacity(isHovered ? 0.15 : 0.08), in: .circle)
    }
  }

  private var sign: Path {
    Path { path in
      switch kind {
      case .close:
        path.addLines([CGPoint(x: 0.5, y: 0.5), CGPoint(x: 7.5, y: 7.5)])
        path.addLines([CGPoint(x: 7.5, y: 0.5), CGPoint(x: 0.5, y: 7.5)])
      case .minimize:
        path.addLines([CGPoint(x: 0.5, y: 7.25), CGPoint(x: 7.5, y: 7.25)])
      case .maximize:
        let inset: CGFloat = window.isMaximized ? 1.75 : 0.75
        path.addRect(CGRect(x: 0, y: 0, width: 8, height: 8).insetBy(dx: inset, dy: inset))
      }
    }
  }
}

/// The one menu of a header bar, which has those of a menu bar in it. F10 opens it, even where it has no button.
struct PrimaryMenu: View, BuiltInView {
  let commands: CommandBoard
  let hasButton: Bool

  var body: some View {
    let isOpen: Bool = commands.openMenu.wrappedValue != nil
    ZStack {
      if hasButton {
        HeaderButton(title: .own("Main Menu"), action: open) { isHovered in
          VStack(spacing: 3) { ForEach(0..<3) { _ in Capsule().frame(width: 14, height: 1.5) } }
            .frame(width: 28, height: 28)
            .background(Color.primary.opacity(isOpen ? 0.14 : isHovered ? 0.08 : 0), in: .rect(cornerRadius: 6))
        }
      }
    }
    .floating(LayerStyle(.menu, at: .beside(.bottom, isCentred: true)) { commands.openMenu.wrappedValue = nil }) {
      if isOpen {
        MenuPanel(isOpen: commands.openMenu.isPresent) {
          ForEach(commands.titles, id: \.self) { title in Menu(title) { commands.items(in: title) } }
        }
      }
    }
    .onShortcut(KeyEquivalent.function(10).map { KeyboardShortcut($0, modifiers: []) }, perform: open)
  }

  @MainActor
  private func open() { commands.openMenu.wrappedValue = "" }
}

/// The title of a page whose bar is a part of the header.
struct HeaderTitle {
  let title: Text?
  let subtitle: Text?
  let window: NativeWindow
  /// Whether this page says what the window's title bar would.
  let speaksForWindow: Bool
  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.header) var header: HeaderLink?
  @Environment(\.formatContext) var context: FormatContext
}

extension HeaderTitle: View, BuiltInView {
  var body: some View {
    let status: Text? = speaksForWindow ? window.status.map { Text($0) } : nil
    // A window manager's title bar says it already.
    let isRepeated: Bool = !window.drawsFrame && subtitle == nil && title?.string(in: context) == window.title
    let own: Text? = isRepeated ? nil : title
    let isUntitled: Bool = header?.board.wrappedValue.contains(where: \.value.hasTitle) != true
    let fallback: Text? =
      speaksForWindow && window.drawsFrame && isUntitled && !window.title.isEmpty ? Text(window.title) : nil
    if let first: Text = own ?? status ?? fallback {
      AnyView(look.styles.bars.title(first, subtitle: own == nil ? subtitle : status ?? subtitle, isLarge: false))
        .allowsHitTesting(false)
    }
  }
}
