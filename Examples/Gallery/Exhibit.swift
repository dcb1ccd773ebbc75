import SwiftUI

/// A titled part of a page.
struct Exhibit<Content: View>: View {
  let title: LocalizedStringKey
  @ViewBuilder let content: Content
  @Environment(\.isWindow) private var isWindow: Bool

  var body: some View {
    VStack(alignment: .leading) {
      Text(title).font(.headline).padding(.bottom, isWindow ? 4 : 0)
      content
    }
    .padding(.bottom, isWindow ? 8 : 0)
  }
}

extension EnvironmentValues {
  /// False in a terminal, where space comes in whole cells and is scarce.
  var isWindow: Bool { supportsMultipleWindows }
}

extension View {
  /// Adds space above and below, in a window only.
  func roomy(_ length: CGFloat) -> some View { modifier(Roomy(length: length)) }

  /// Rounds the corners, in a window only.
  func softened() -> some View { modifier(Softened()) }
}

private struct Roomy: ViewModifier {
  let length: CGFloat
  @Environment(\.isWindow) private var isWindow: Bool

  func body(content: Content) -> some View { content.padding(.vertical, isWindow ? length : 0) }
}

private struct Softened: ViewModifier {
  @Environment(\.isWindow) private var isWindow: Bool

  func body(content: Content) -> some View { content.clipShape(.rect(cornerRadius: isWindow ? 6 : 0)) }
}
