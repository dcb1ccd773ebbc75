import SwiftUI

// Nothing here shows a widget. These let the files that an app shares with its widgets compile, and keep nothing.

/// A view of an app's for the home screen or the desktop.
@MainActor @preconcurrency
public protocol Widget {
  associatedtype Body: WidgetConfiguration

  init()

  var body: Body { get }
}

/// The widgets of one extension.
@MainActor @preconcurrency
public protocol WidgetBundle {
  associatedtype Body: Widget

  init()

  @WidgetBundleBuilder var body: Body { get }
}

private func refuseToRun() -> Never {
  FileHandle.standardError.write(Data("This program is a widget, and widgets are not available on this system.\n".utf8))
  exit(1)
}

extension Widget {
  public static func main() { refuseToRun() }
}

extension WidgetBundle {
  public static func main() { refuseToRun() }
}

/// Collects a bundle's widgets.
@MainActor @resultBuilder
public enum WidgetBundleBuilder {
  /// Any number of widgets.
  public struct Widgets: Widget {
    public init() {}

    public var body: EmptyWidgetConfiguration { EmptyWidgetConfiguration() }
  }

  public static func buildBlock(_ widgets: any Widget...) -> Widgets { Widgets() }
  public static func buildOptional(_ widgets: Widgets?) -> Widgets { Widgets() }
}
