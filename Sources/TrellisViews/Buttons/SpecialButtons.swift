import Foundation
import TrellisCore

/// A round button with a question mark.
public struct HelpLink {
  private let action: (OpenURLAction) -> Void
  @Environment(\.openURL) private var openURL: OpenURLAction

  /// Creates a button that calls `action`.
  public init(action: @escaping () -> Void) {
    self.action = { _ in action() }
  }

  /// Creates a button that opens a URL.
  @MainActor @preconcurrency
  public init(destination: URL) {
    action = { $0(destination) }
  }
}

extension HelpLink: View, BuiltInView {
  public var body: some View {
    Button(action: { action(openURL) }, label: { Text(verbatim: "?").bold() })
      .buttonStyle(.bordered).buttonBorderShape(.circle).accessibilityLabel(.own("menu|Help"))
  }
}

/// Starts renaming what a view shows.
@MainActor @preconcurrency
public struct RenameAction {
  fileprivate let perform: Action

  public func callAsFunction() { perform.perform() }
}

/// A button that calls the environment's `rename`, and is disabled if there is none.
public struct RenameButton<Label: View> {
  private let label: Label
  @Environment(\.rename) private var rename: RenameAction?

  public init() where Label == TrellisViews.Label<Text, Image> {
    label = Label(.own("Rename"), systemImage: "pencil")
  }
}

extension RenameButton: View, BuiltInView {
  public var body: some View { Button(action: { rename?() }, label: { label }).disabled(rename == nil) }
}

extension View {
  /// Sets what the `RenameButton`s in this view do.
  public func renameAction(_ action: @escaping () -> Void) -> some View {
    modifier(Renaming(action: Action { action() }))
  }

  /// Has the `RenameButton`s in this view move the focus.
  public func renameAction(_ isFocused: FocusState<Bool>.Binding) -> some View {
    renameAction { isFocused.wrappedValue = true }
  }
}

// It has a body so that a new closure does not make a new environment.
private struct Renaming: ViewModifier, BuiltInView {
  let action: Action

  func body(content: Content) -> some View { content.environment(\.rename, RenameAction(perform: action)) }
}

extension EnvironmentValues {
  private enum RenameKey: EnvironmentKey {
    static var defaultValue: RenameAction? { nil }
  }

  /// What `renameAction` has set.
  public fileprivate(set) var rename: RenameAction? {
    get { self[RenameKey.self] }
    set { self[RenameKey.self] = newValue }
  }
}

/// A small button that is flat, as in a toolbar.
public struct AccessoryBarButtonStyle: PrimitiveButtonStyle {
  @Environment(\.look) private var look: Look

  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    AnyView(look.styles.bars.button(configuration, isProminent: false)).font(.callout)
  }
}

extension PrimitiveButtonStyle where Self == AccessoryBarButtonStyle {
  public static var accessoryBar: Self { Self() }
}

/// A small bordered button.
public struct AccessoryBarActionButtonStyle: PrimitiveButtonStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    Button(configuration).buttonStyle(.bordered).controlSize(.small).font(.callout)
  }
}

extension PrimitiveButtonStyle where Self == AccessoryBarActionButtonStyle {
  public static var accessoryBarAction: Self { Self() }
}
