import SwiftUI

/// Five hundred cards, all moving all the time.
struct Cards: View {
  let hasShadow: Bool
  @State private var isMoved: Bool = false

  var body: some View {
    ZStack {
      ForEach(0..<500, id: \.self) { index in
        card(index).position(
          x: Double(isMoved ? index * 53 % 1180 : index * 97 % 1180) + 50,
          y: Double(isMoved ? index * 89 % 740 : index * 61 % 740) + 30)
      }
    }
    .onAppear { withAnimation(.linear(duration: 4).repeatForever()) { isMoved = true } }
  }

  @ViewBuilder
  private func card(_ index: Int) -> some View {
    let shape: some View = RoundedRectangle(cornerRadius: 10).fill(Color(red: 0.8, green: 0.9, blue: 1))
    let label: some View = Text("Card \(index)").frame(width: 100, height: 60)
    if hasShadow { label.background(shape.shadow(radius: 4, y: 2)) } else { label.background(shape) }
  }
}
