import SwiftUI

/// How a widget's colours are treated.
public enum WidgetRenderingMode: Sendable {
  case fullColor, accented, vibrant
}

/// The background of a widget, which a view in an app is never on.
public enum WidgetBackgroundPlacement: Sendable {
  case widget
}

/// The widget that a preview stands for.
public struct WidgetPreviewContext: Sendable {
  public init(family: WidgetFamily) {}
}

/// The plain background of a small widget.
public struct AccessoryWidgetBackground: View {
  public init() {}

  public var body: some View { Rectangle().fill(.quaternary) }
}

extension EnvironmentValues {
  public var widgetFamily: WidgetFamily { .systemMedium }
  public var widgetRenderingMode: WidgetRenderingMode { .fullColor }
  public var widgetContentMargins: EdgeInsets { EdgeInsets() }
  public var showsWidgetContainerBackground: Bool { true }
}

// Outside a widget these have no effect on Apple's platforms either.
extension View {
  nonisolated public func widgetURL(_ url: URL?) -> some View { self }
  nonisolated public func widgetAccentable(_ accentable: Bool = true) -> some View { self }
  nonisolated public func widgetLabel(_ labelKey: LocalizedStringKey) -> some View { self }
  nonisolated public func widgetLabel(@ViewBuilder label: () -> some View) -> some View { self }
  nonisolated public func previewContext(_ context: WidgetPreviewContext) -> some View { self }
  nonisolated public func activityBackgroundTint(_ color: Color?) -> some View { self }
  nonisolated public func activitySystemActionForegroundColor(_ color: Color?) -> some View { self }

  nonisolated public func containerBackground(_ style: some ShapeStyle, for container: WidgetBackgroundPlacement)
    -> some View
  { self }

  nonisolated public func containerBackground(
    for container: WidgetBackgroundPlacement, alignment: Alignment = .center, @ViewBuilder content: () -> some View
  ) -> some View { self }
}
