import TrellisCore

/// An item that a bar has without being asked.
public struct ToolbarDefaultItemKind: Equatable, Sendable {
  private let name: String

  public static let sidebarToggle: ToolbarDefaultItemKind = ToolbarDefaultItemKind(name: "sidebar")
  public static let title: ToolbarDefaultItemKind = ToolbarDefaultItemKind(name: "title")
}

extension View {
  /// Takes the title, or the sidebar's button, out of the bars around this view or inside it.
  nonisolated public func toolbar(removing defaultItemKind: ToolbarDefaultItemKind?) -> some View {
    modifier(Removing(kind: defaultItemKind))
  }
}

private struct Removing {
  let kind: ToolbarDefaultItemKind?
  @Environment(\.sidebarToggleRemovals) var board: Binding<[Post<Void>]>?
  @Environment(\.isPresented) var isPresented: Bool
}

extension Removing: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content
      .transformEnvironment(\.self) { [kind] values in
        if kind == .sidebarToggle { values.isSidebarToggleRemoved = true }
        if kind == .title { values.windowBar = _WindowBar(isCompact: values.windowBar.isCompact, showsTitle: false) }
      }
      .posting(kind == .sidebarToggle ? () : nil, to: board)
      .barWish(kind == .title ? .hidesTitle : nil)
      .windowWish(WindowWish(hidesTitle: kind == .title && !isPresented))
  }
}

extension EnvironmentValues {
  private enum IsSidebarToggleRemovedKey: EnvironmentKey {
    static var defaultValue: Bool { false }
  }

  var isSidebarToggleRemoved: Bool {
    get { self[IsSidebarToggleRemovedKey.self] }
    set { self[IsSidebarToggleRemovedKey.self] = newValue }
  }

  private enum SidebarToggleRemovalsKey: EnvironmentKey {
    static var defaultValue: Binding<[Post<Void>]>? { nil }
  }

  var sidebarToggleRemovals: Binding<[Post<Void>]>? {
    get { self[SidebarToggleRemovalsKey.self] }
    set { self[SidebarToggleRemovalsKey.self] = newValue }
  }
}
