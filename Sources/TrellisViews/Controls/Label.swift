import Foundation
import TrellisCore

/// An icon with a title.
public struct Label<Title: View, Icon: View> {
  private let title: Title
  private let icon: Icon

  @Styles private var styles: Styles<LabelStyleConfiguration>

  /// Creates a label from any two views.
  public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
    self.title = title()
    self.icon = icon()
  }
}

extension Label where Title == Text, Icon == Image {
  /// Creates a label with a localized title and a symbol.
  public init(_ titleKey: LocalizedStringKey, systemImage name: String) {
    (title, icon) = (Text(titleKey), Image(systemName: name))
  }

  /// Creates a label with a stored string as its title, and a symbol.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage name: String) {
    (self.title, icon) = (Text(title), Image(systemName: name))
  }

  /// Creates a label with a localized title and an image from the main bundle.
  public init(_ titleKey: LocalizedStringKey, image name: String) {
    (title, icon) = (Text(titleKey), Image(name))
  }

  /// Creates a label with a stored string as its title, and an image from the main bundle.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, image name: String) {
    (self.title, icon) = (Text(title), Image(name))
  }
}

extension Label where Title == LabelStyleConfiguration.Title, Icon == LabelStyleConfiguration.Icon {
  /// Creates, inside a style, the label as the styles further out would show it.
  public init(_ configuration: LabelStyleConfiguration) {
    (title, icon) = (configuration.title, configuration.icon)
  }
}

extension Label: View, BuiltInView {
  public var body: some View {
    styles.view(for: LabelStyleConfiguration(title: title, icon: icon)) { TitleAndIcon(title: title, icon: icon) }
  }
}

struct TitleAndIcon<Title: View, Icon: View>: View, BuiltInView {
  let title: Title
  let icon: Icon

  @Environment(\.controlLook) private var look: ControlLook
  @Environment(\.labelLengths) private var lengths: LabelLengths

  var body: some View {
    HStack(spacing: lengths.spacing ?? look.gap) {
      if let width: CGFloat = lengths.iconWidth {
        icon.decorative().frame(width: width)
      } else if look.isInRow {
        RowIcon(icon: icon, column: look.metrics.lists.iconColumn)
      } else {
        icon.decorative()
      }
      title
    }
  }
}

extension Button where Label == TrellisViews.Label<Text, Image> {
  /// Creates a button with a localized title and a symbol.
  @preconcurrency
  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil,
    action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(titleKey, systemImage: systemImage) }
  }

  /// Creates a button with a stored string as its title, and a symbol.
  @preconcurrency @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
  }
}
