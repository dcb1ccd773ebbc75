import SwiftUI

/// Shows one of UIKit's or AppKit's views, and its subviews over it.
struct ShownView: View {
  let view: _PlatformView
  /// Differs after each update by a representable, since the view sends no changes during one.
  var revision: Int = 0
  @Environment(\.hostLink) private var link: HostLink?

  var body: some View {
    let _ = view.changes.count
    let opacity: CGFloat = view.isHidden ? 0 : (view as? UIView)?.alpha ?? (view as? NSView)?.alphaValue ?? 1
    let takesInput: Bool = !view.isHidden && (view as? UIView)?.isUserInteractionEnabled != false
    let presentation: AnyView? = view._presentation
    ZStack {
      if let presentation { presentation } else if view.children.isEmpty { Color.clear.allowsHitTesting(false) }
      ForEach(view.children, id: \.self) { ShownView(view: $0, revision: revision) }
    }
    .background { if let color: UIColor = view.backgroundColor { Color(color) } }
    .modifier(Tip(text: (view as? NSView)?.toolTip))
    .opacity(opacity).allowsHitTesting(takesInput)
    .onGeometryChange(for: CGSize.self, of: \.size) { view.bounds.size = $0 }
    .onAppear { move(to: link) }
    .onDisappear { move(to: nil) }
  }

  private func move(to link: HostLink?) {
    view.link = link
    view._didChangeWindow()
  }
}

private struct Tip: ViewModifier {
  let text: String?

  func body(content: Content) -> some View {
    if let text { content.help(text) } else { content }
  }
}
