import Foundation
import TrellisCore

/// A row of menus.
struct MenuBar {
  let commands: CommandBoard
  @State var offsets: [String: CGFloat] = [:]
  @Environment(\.controlLook) var look: ControlLook
}

extension MenuBar: View, BuiltInView {
  private var metrics: LookMetrics.MenuBar { look.metrics.menuBar }

  @MainActor private var open: String? {
    get { commands.openMenu.wrappedValue }
    nonmutating set { commands.openMenu.wrappedValue = newValue }
  }

  var body: some View {
    let titles: [String] = commands.titles
    let place: LayerStyle.Place = .beside(.bottom, shift: open.flatMap { offsets[$0] } ?? 0)
    HStack(spacing: 0) {
      ForEach(titles, id: \.self, content: button)
      Spacer(minLength: 0)
      if let status: String = commands.status {
        Text(status).foregroundStyle(.secondary).lineLimit(1).truncationMode(.middle).padding(metrics.titlePadding)
          .layoutPriority(-1)
      }
      if let hint: String = metrics.keyHint { Text(hint).foregroundStyle(.secondary).decorative() }
    }
    .padding(metrics.padding)
    .background(metrics.background)
    .coordinateSpace(name: "menu bar")
    .floating(LayerStyle(.menu, at: place, sparesAnchor: true) { open = nil }) {
      if let open, let index = titles.firstIndex(of: open) {
        MenuPanel(isOpen: commands.openMenu.isPresent) { commands.items(in: open) }
          .onKeyPress(keys: [.leftArrow, .rightArrow]) { press in
            self.open = titles[(index + titles.count + (press.key == .leftArrow ? -1 : 1)) % titles.count]
            return .handled
          }
          .id(open)
      }
    }
    .onShortcut(KeyEquivalent.function(10).map { KeyboardShortcut($0, modifiers: []) }) { open = titles.first }
  }

  // It takes no focus, so that Tab starts in the app's own views.
  @MainActor
  private func button(_ title: String) -> some View {
    Text(title).lineLimit(1)
      .padding(metrics.titlePadding)
      .background(Color.primary.opacity(open == title ? 0.14 : 0), in: .rect(cornerRadius: metrics.titleCornerRadius))
      .contentShape(.rect)
      .onTapGesture { open = title }
      .onHover { if $0, open != nil, open != title { open = title } }
      .semanticsRole(.menu)
      .onGeometryChange(for: CGFloat.self) {
        $0.frame(in: .named("menu bar")).minX
      } action: {
        offsets[title] = $0
      }
  }
}
