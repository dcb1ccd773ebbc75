import TrellisCore

/// Makes the page's title open a menu.
public struct ToolbarTitleMenu<Content: View> {
  private let content: Content
  @Environment(\.barTitle) private var title: Text?

  /// Creates a menu of some actions.
  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }
}

extension ToolbarTitleMenu: CustomizableToolbarContent {
  public var body: some CustomizableToolbarContent {
    ToolbarItem(id: "trellis.title", placement: .principal) {
      Menu {
        content
      } label: {
        (title ?? Text(.own("Menu"))).font(.headline).foregroundStyle(Color.primary)
      }
      .menuIndicator(.visible)
    }
    .customizationBehavior(.disabled)
  }
}

extension View {
  /// Makes the title of the page that this view is in open a menu.
  public func toolbarTitleMenu(@ViewBuilder content: () -> some View) -> some View {
    toolbar { ToolbarTitleMenu(content: content) }
  }
}

extension EnvironmentValues {
  private enum BarTitleKey: EnvironmentKey {
    static var defaultValue: Text? { nil }
  }

  /// The title of the page, for the items in its bars.
  var barTitle: Text? {
    get { self[BarTitleKey.self] }
    set { self[BarTitleKey.self] = newValue }
  }
}
