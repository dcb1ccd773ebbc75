import TrellisCore

/// On a phone, stacks and tab views hide what is behind them. In a presentation, that has the background.
struct PageBackdrop: View, BuiltInView {
  @Environment(\.theme.isPhone) private var isPhone: Bool
  @Environment(\.isPresented) private var isPresented: Bool

  var body: some View {
    if isPhone, !isPresented { Rectangle().fill(.windowBackground).ignoresSafeArea() }
  }
}
