import SwiftUI
import Testing
import TrellisTesting

struct Carousel: View {
  @State private var page: Int? = 0

  var body: some View {
    ScrollView(.horizontal) {
      LazyHStack(spacing: 10) {
        ForEach(0..<100, id: \.self) { number in
          Color.teal.overlay { Text("Card \(number)") }
            .containerRelativeFrame(.horizontal)
            .scrollTransition { card, phase in card.opacity(phase.isIdentity ? 1 : 0.5) }
        }
      }
      .scrollTargetLayout()
    }
    .scrollTargetBehavior(.viewAligned)
    .scrollPosition(id: $page)
    .safeAreaPadding(.horizontal, 40)
    Text("Showing \(page ?? 0)")
  }
}

@MainActor @Suite struct ScrollingPageTests {
  @Test func aNotchTurnsTheCarousel() {
    let host = TestHost(Carousel())
    host.scroll(by: CGSize(width: 60, height: 0))
    host.advance(by: .seconds(1))
    #expect(host.texts.last == "Showing 1")
  }
}
