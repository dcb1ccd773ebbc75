import Foundation
import TrellisCore

let settingsSceneID: String = "trellis.settings"

/// The scene for an app's settings: a window, or in a terminal a sheet. File has an item for it, and Ctrl-, opens it.
public struct Settings<Content: View> {
  private let content: Content
  @Environment(\.self) private var environment: EnvironmentValues

  /// Creates the scene.
  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }
}

extension Settings: Scene, BuiltInView {
  public var body: some Scene {
    Window(.own("Settings"), id: settingsSceneID) { content }
      .traits { traits in
        traits.fitsContent = true
        traits.opensAtLaunch = false
      }
      .wrappingWindows(
        in: SettingsOpener(settings: content.transformEnvironment(\.self) { [environment] in $0.merge(environment) }))
  }
}

/// Shows the app's `Settings` scene.
@MainActor @preconcurrency
public struct OpenSettingsAction: Sendable {
  /// `nil` if the app has no such scene.
  fileprivate let isSheetShown: Binding<Bool>?
  /// `nil` if the host has no windows.
  fileprivate let openWindow: OpenWindowAction?
  fileprivate let report: Reporter

  /// Opens the settings, or brings them to the front.
  public func callAsFunction() {
    guard let isSheetShown else {
      return report(
        "openSettings did nothing, because the app has no Settings scene.", hint: "Add one to the app's body.")
    }
    if let openWindow { openWindow(id: settingsSceneID) } else { isSheetShown.wrappedValue = true }
  }
}

extension EnvironmentValues {
  private enum SettingsKey: EnvironmentKey {
    static var defaultValue: Binding<Bool>? { nil }
  }

  fileprivate var isSettingsSheetShown: Binding<Bool>? {
    get { self[SettingsKey.self] }
    set { self[SettingsKey.self] = newValue }
  }

  /// Shows the app's settings.
  public var openSettings: OpenSettingsAction {
    OpenSettingsAction(
      isSheetShown: isSettingsSheetShown, openWindow: supportsMultipleWindows ? openWindow : nil, report: report)
  }
}

/// A button that shows the app's settings.
public struct SettingsLink<Label: View> {
  private let label: Label
  @Environment(\.openSettings) private var openSettings: OpenSettingsAction

  /// Creates a button with any view as its label.
  public init(@ViewBuilder label: () -> Label) {
    self.label = label()
  }

  /// Creates a button called "Settings…".
  public init() where Label == DefaultSettingsLinkLabel {
    label = DefaultSettingsLinkLabel()
  }
}

extension SettingsLink: View, BuiltInView {
  public var body: some View { Button(action: { openSettings() }, label: { label }) }
}

/// The title "Settings…".
public struct DefaultSettingsLinkLabel: View, BuiltInView {
  nonisolated init() {}

  public var body: some View { Text(.own("Settings…")) }
}

private struct SettingsOpener<Views: View> {
  let settings: Views
  @State var isShown: Bool = false
}

extension SettingsOpener: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let item: AnyView = AnyView(SettingsLink().keyboardShortcut(",").environment(\.isSettingsSheetShown, $isShown))
    content
      .sheet(isPresented: $isShown) {
        settings.navigationTitle(.own("Settings"))
          .toolbar { ToolbarItem(placement: .confirmationAction) { Button(.own("Done")) { isShown = false } } }
      }
      .modifier(
        MenuBarCommands(commands: AnyView(PostedCommands(entry: CommandEntry(.appSettings, side: nil, items: item))))
      )
      .environment(\.isSettingsSheetShown, $isShown)
  }
}
