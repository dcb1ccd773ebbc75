import TrellisCore

/// Hides what is behind a stack or a tab view, if the look does. In a presentation, that has the background.
struct PageBackdrop: View, BuiltInView {
  @Environment(\.look) private var look: Look
  @Environment(\.isPresented) private var isPresented: Bool

  var body: some View {
    if !isPresented, let fill: AnyShapeStyle = look.metrics.pages.background {
      Rectangle().fill(fill).ignoresSafeArea()
    }
  }
}
