import Foundation
import TrellisCore

/// A line of a menu.
struct MenuItem<Label: View> {
  var semantics: SemanticsNode.Role = .button
  var role: ButtonRole? = nil
  var isChecked: Bool = false
  /// For an item that opens a submenu instead of closing the menu.
  var submenu: Token? = nil
  let label: Label
  var action: @MainActor () -> Void = {}

  @FocusState var isFocused: Bool
  @Environment(\.keepsMenusOpen) var keepsMenuOpen: Bool
  @Environment(\.menu) var menu: MenuLink?
  @Environment(\.keyboardShortcut) var shortcut: KeyboardShortcut?
  @Environment(\.formatContext) var context: FormatContext
  @Environment(\.controlLook) var look: ControlLook
}

extension MenuItem: View, BuiltInView {
  private var metrics: LookMetrics.Menus { look.metrics.menus }

  private var fill: (opacity: Double, cornerRadius: CGFloat) {
    if case .tint(let opacity, let cornerRadius) = metrics.highlight { (opacity, cornerRadius) } else { (0, 0) }
  }

  var body: some View {
    if let menu, let isOpen = menu.isOpen {
      Control(role: semantics) {
        if submenu == nil, !keepsMenuOpen { isOpen.wrappedValue = false }
        menu.submenu.wrappedValue = submenu
        action()
      } content: { phase, _ in
        line(isLit: phase.isFocused || submenu != nil && menu.submenu.wrappedValue == submenu)
      }
      .focusEffectDisabled(metrics.highlight != .focusEffect)
      .focused($isFocused)
      .onHover { isInside in
        guard isInside, look.isEnabled else { return }
        menu.submenu.wrappedValue = submenu
        if submenu == nil { isFocused = true }
      }
      .onAppear { if isChecked, semantics == .option, menu.focusesChoice { isFocused = true } }
      .layoutValue(key: MenuItemKey.self, value: true)
      .layoutValue(key: EnabledItemKey.self, value: look.isEnabled)
    } else {
      EmptyBox().control(isPressed: .constant(false), isFocused: .constant(false), drag: nil) { action() }
    }
  }

  @MainActor
  private func line(isLit: Bool) -> some View {
    HStack(spacing: 0) {
      Mark(kind: isChecked ? .tick : nil).frame(width: metrics.itemIndent)
      HStack(spacing: look.gap) { label }.layoutPriority(1)
      Spacer(minLength: metrics.shortcutSpacing)
      if let shortcut { Text(shortcut.title(in: context)).foregroundStyle(.secondary).fixedSize().decorative() }
      if submenu != nil { Mark(kind: .onward) }
    }
    .padding(.trailing, metrics.itemTrailingPadding)
    .frame(minHeight: metrics.minimumItemHeight)
    .bold(isLit && metrics.highlight == .focusEffect && submenu != nil)
    .foregroundStyle(role == .destructive ? Color.red : .primary)
    .background(.tint.opacity(isLit ? fill.opacity : 0), in: .rect(cornerRadius: fill.cornerRadius))
  }
}

extension KeyboardShortcut {
  /// As a Linux desktop writes it.
  fileprivate func title(in context: FormatContext) -> String {
    let shortcut: KeyboardShortcut = canonical
    let held: [(EventModifiers, LocalizedStringKey)] = [
      (.control, .own("key|Ctrl")), (.option, "Alt"), (.shift, .own("key|Shift")),
    ]
    let names: [KeyEquivalent: LocalizedStringKey] = [
      .return: .own("key|Return"), .escape: .own("key|Esc"), .delete: .own("key|Backspace"),
      .deleteForward: .own("key|Delete"), .tab: "Tab", .space: .own("key|Space"),
      .upArrow: .own("key|Up"), .downArrow: .own("key|Down"), .leftArrow: .own("key|Left"),
      .rightArrow: .own("key|Right"), .home: .own("key|Home"), .end: .own("key|End"),
      .pageUp: .own("key|PageUp"), .pageDown: .own("key|PageDown"),
    ]
    func name(_ key: LocalizedStringKey) -> String { Text(key).string(in: context) }
    let code: UInt32 = shortcut.key.character.unicodeScalars.first?.value ?? 0
    let key: String =
      (0xF704...0xF70F).contains(code)
      ? "F\(code - 0xF703)" : names[shortcut.key].map(name) ?? shortcut.key.character.uppercased()
    return (held.filter { shortcut.modifiers.contains($0.0) }.map { name($0.1) } + [key]).joined(separator: "+")
  }
}
