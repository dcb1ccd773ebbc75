import Foundation
import TrellisCore

extension View {
  /// Shows a tip while the pointer rests on the view. It is also the view's accessibility hint.
  nonisolated public func help(_ text: Text) -> some View {
    accessibilityHint(text).modifier(Tip(text: text))
  }

  /// Shows a tip with a localized title while the pointer rests on the view.
  nonisolated public func help(_ titleKey: LocalizedStringKey) -> some View {
    help(Text(titleKey))
  }

  /// Shows a tip with a stored string as its title while the pointer rests on the view.
  @_disfavoredOverload
  nonisolated public func help(_ title: some StringProtocol) -> some View {
    help(Text(title))
  }
}

private struct Tip {
  let text: Text
  @State var isHovered: Bool = false
  @State var isDue: Bool = false
  @Environment(\.controlLook) var look: ControlLook
}

extension Tip: ViewModifier, BuiltInView {
  private var metrics: LookMetrics.Presentations { look.metrics.presentations }

  func body(content: Content) -> some View {
    content
      .onHover { (isHovered, isDue) = ($0, false) }
      .floating(LayerStyle(.passive, at: .beside(.bottom, isCentred: true, gap: metrics.anchorGap)) {}) {
        if isHovered {
          ZStack {
            if isDue {
              Limited(to: CGSize(width: 320, height: CGFloat.infinity)) { text.font(.callout) }
                .padding(metrics.tipPadding)
                .modifier(Panel(cornerRadius: 6))
            }
          }
          .transformEnvironment(\.self) { $0.resetText() }
          .task { isDue = (try? await Task.sleep(for: .milliseconds(600))) != nil }
        }
      }
  }
}
