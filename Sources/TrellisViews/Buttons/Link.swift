import Foundation
import TrellisCore

/// A control that opens a URL, through the environment's `openURL`.
public struct Link<Label: View> {
  private let destination: URL
  private let label: Label

  @Environment(\.openURL) private var openURL: OpenURLAction
  @Styles private var styles: Styles<PrimitiveButtonStyleConfiguration>

  /// Creates a link with any view as its label.
  public init(destination: URL, @ViewBuilder label: () -> Label) {
    self.destination = destination
    self.label = label()
  }
}

extension Link where Label == Text {
  /// Creates a link with a localized title.
  public init(_ titleKey: LocalizedStringKey, destination: URL) {
    self.init(destination: destination) { Text(titleKey) }
  }

  /// Creates a link with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, destination: URL) {
    self.init(destination: destination) { Text(title) }
  }
}

extension Link: View, BuiltInView {
  public var body: some View {
    let open: @MainActor () -> Void = { openURL(destination) }
    styles.view(for: PrimitiveButtonStyleConfiguration(role: nil, label: _StyledPart(label), action: open)) {
      ButtonFace(kind: .link, semantics: .link, label: label, action: open).pointerStyle(.link)
    }
  }
}
