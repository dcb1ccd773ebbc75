import Foundation
import TrellisCore

/// Says why there is nothing to show, in the middle of the space that it is offered.
public struct ContentUnavailableView<Label: View, Description: View, Actions: View> {
  private let label: Label
  private let description: Description
  private let actions: Actions

  @Environment(\.controlLook) private var look: ControlLook

  /// Creates the view from a label, some more words, and some buttons.
  public init(
    @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description = { EmptyView() },
    @ViewBuilder actions: () -> Actions = { EmptyView() }
  ) {
    self.label = label()
    self.description = description()
    self.actions = actions()
  }
}

extension ContentUnavailableView
where Label == TrellisViews.Label<Text, Image>, Description == Text?, Actions == EmptyView {
  /// The view for a search that found nothing.
  public static var search: Self { noResults(Text(.own("No Results"))) }

  /// Returns the view for a search for `text` that found nothing.
  public static func search(text: String) -> Self { noResults(Text(.own("No Results for “\(text)”"))) }

  private static func noResults(_ title: Text) -> Self {
    Self {
      Label(title: { title }, icon: { Image(systemName: "magnifyingglass") })
    } description: {
      Text(.own("Check the spelling, or search for something else.")) as Text?
    }
  }

  /// Creates the view from a symbol, with a localized title.
  public init(_ titleKey: LocalizedStringKey, systemImage name: String, description: Text? = nil) {
    self.init(label: { Label(titleKey, systemImage: name) }, description: { description })
  }

  /// Creates the view from a symbol, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage name: String, description: Text? = nil) {
    self.init(label: { Label(title, systemImage: name) }, description: { description })
  }

  /// Creates the view with an image, with a localized title.
  public init(_ titleKey: LocalizedStringKey, image name: String, description: Text? = nil) {
    self.init(label: { Label(titleKey, image: name) }, description: { description })
  }

  /// Creates the view with an image, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, image name: String, description: Text? = nil) {
    self.init(label: { Label(title, image: name) }, description: { description })
  }
}

extension ContentUnavailableView: View, BuiltInView {
  public var body: some View {
    let metrics: LookMetrics.Groups = look.metrics.groups
    VStack(spacing: metrics.unavailableSpacing) {
      label.labelStyle(StackedLabelStyle(spacing: metrics.unavailableIconSpacing)).font(.title2.bold())
      description.foregroundStyle(.secondary)
      actions.padding(.top, metrics.unavailableActionMargin)
    }
    .multilineTextAlignment(.center)
    .frame(maxWidth: .infinity, maxHeight: .infinity)
  }
}

private struct StackedLabelStyle: LabelStyle {
  let spacing: CGFloat

  func makeBody(configuration: Configuration) -> some View {
    VStack(spacing: spacing) {
      configuration.icon.font(.system(size: 40)).foregroundStyle(.secondary).decorative()
      configuration.title
    }
  }
}
