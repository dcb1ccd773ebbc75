import Foundation
import TrellisCore

/// A button that opens a menu of actions. Inside a menu, it is a submenu.
public struct Menu<Label: View, Content: View> {
  private let content: Content
  private let label: Label
  private var primaryAction: (() -> Void)? = nil

  @Styles private var styles: Styles<MenuStyleConfiguration>
  @Environment(\.menu) private var outer: MenuLink?

  /// Creates a menu with any view as its label.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.content = content()
    self.label = label()
  }

  /// Creates a button that performs an action, with a menu beside it.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label, primaryAction: @escaping () -> Void)
  {
    self.init(content: content, label: label)
    self.primaryAction = primaryAction
  }
}

extension Menu where Label == Text {
  /// Creates a menu with a localized title.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(titleKey) }
  }

  /// Creates a menu with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(title) }
  }

  /// Creates a button with a localized title, and a menu beside it.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content, primaryAction: @escaping () -> Void)
  {
    self.init(content: content, label: { Text(titleKey) }, primaryAction: primaryAction)
  }

  /// Creates a button with a stored string as its title, and a menu beside it.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content, primaryAction: @escaping () -> Void) {
    self.init(content: content, label: { Text(title) }, primaryAction: primaryAction)
  }
}

extension Menu where Label == TrellisViews.Label<Text, Image> {
  /// Creates a menu that has a symbol, with a localized title.
  public init(_ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content) {
    self.init(content: content) {
      Label {
        Text(titleKey)
      } icon: {
        Image(systemName: systemImage)
      }
    }
  }

  /// Creates a menu that has a symbol, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content) {
    self.init(content: content) {
      Label {
        Text(title)
      } icon: {
        Image(systemName: systemImage)
      }
    }
  }
}

extension Menu where Label == _StyledPart, Content == _StyledPart {
  /// Creates a menu from the parts that a style is given.
  public init(_ configuration: MenuStyleConfiguration) {
    self.init(content: { configuration.content }, label: { configuration.label })
    primaryAction = configuration.primaryAction
  }
}

extension Menu: View, BuiltInView {
  public var body: some View {
    if let outer {
      Submenu(outer: outer, label: label, items: content)
    } else {
      styles.view(
        for: MenuStyleConfiguration(
          label: _StyledPart(label), content: _StyledPart(content), primaryAction: primaryAction)
      ) {
        MenuOpener(label: label, items: content, primaryAction: primaryAction)
      }
    }
  }
}

/// It is a button, so button styles apply to it.
struct MenuOpener<Label: View, Items: View> {
  let label: Label
  let items: Items
  let primaryAction: (() -> Void)?
  @State var isOpen: Bool = false
  @Environment(\.menuIndicatorVisibility) var indicator: Visibility
  @Environment(\.controlLook) var look: ControlLook
}

extension MenuOpener: View, BuiltInView {
  var body: some View {
    HStack(spacing: look.metrics.menus.splitButtonSpacing) {
      if let primaryAction {
        Button(action: { primaryAction() }, label: { label })
        Button(action: { isOpen = true }, label: { Mark(kind: .down).frame(minHeight: 16) }).accessibilityLabel(
          .own("More"))
      } else {
        Button {
          isOpen = true
        } label: {
          HStack(spacing: look.gap) {
            label
            if (indicator == .automatic ? look.styles.automaticMenuIndicator : indicator) == .visible {
              Mark(kind: .down)
            }
          }
        }
      }
    }
    .dropDown(isOpen: $isOpen) { items }
    .shortcuts(of: items)
  }
}

extension View {
  /// Opens a menu below this view.
  func dropDown(isOpen: Binding<Bool>, @ViewBuilder items: () -> some View) -> some View {
    floating(LayerStyle(.menu, at: .beside(.bottom, gap: 3)) { isOpen.wrappedValue = false }) {
      if isOpen.wrappedValue { MenuPanel(isOpen: isOpen, items: items) }
    }
  }
}

struct Submenu<Label: View, Items: View> {
  let outer: MenuLink
  let label: Label
  let items: Items
  @State var token: Token = Token()
  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.layoutDirection) var direction: LayoutDirection
}

extension Submenu: View, BuiltInView {
  var body: some View {
    if let isOpen = outer.isOpen {
      let (inward, outward): (KeyEquivalent, KeyEquivalent) =
        direction == .leftToRight ? (.rightArrow, .leftArrow) : (.leftArrow, .rightArrow)
      let offset: CGSize = look.metrics.menus.submenuOffset
      let place: LayerStyle.Place = .beside(.trailing, gap: offset.width, shift: offset.height)
      MenuItem(semantics: .menu, submenu: token, label: label)
        .onKeyPress(inward) { show(token) }
        .floating(LayerStyle(.menu, at: place) { show(nil) }) {
          if outer.submenu.wrappedValue == token {
            MenuPanel(isOpen: isOpen, closesIfEmpty: false) { items }.onKeyPress(outward) { show(nil) }
          }
        }
    } else {
      items
    }
  }

  @discardableResult
  private func show(_ token: Token?) -> KeyPress.Result {
    outer.submenu.wrappedValue = token
    return .handled
  }
}
