import Foundation
import TrellisCore

/// A rounded card with a shadow.
struct PixelPanels {}

extension PixelPanels: PanelDrawing {
  func panel(_ panel: Panel, around content: some View) -> any View {
    let card: RoundedRectangle = RoundedRectangle(cornerRadius: panel.cornerRadius)
    let isDark: Bool = panel.scheme == .dark
    return content.clipShape(card)
      .background {
        card.fill(isDark ? AnyShapeStyle(.background.secondary) : AnyShapeStyle(.background))
          .shadow(color: Color(white: 0, opacity: isDark ? 0.5 : 0.22), radius: 8, y: 3)
        panel.fill?.clipShape(card)
      }
      .overlay { card.strokeBorder(Color.primary.opacity(0.16)).allowsHitTesting(false) }
  }
}
