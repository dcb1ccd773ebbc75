import Foundation
import Testing

@testable import TrellisDesktop

struct WindowSizingTests {
  private func sizing(_ minimum: CGFloat, _ maximum: CGFloat, preferred: CGFloat?) -> WindowSizing {
    WindowSizing(
      minimum: CGSize(width: minimum, height: minimum), maximum: CGSize(width: maximum, height: maximum),
      preferred: preferred.map { CGSize(width: $0, height: $0) }, screen: CGSize(width: 2000, height: 1000))
  }

  @Test func sizesStayBetweenTheContentsLimitsAndOnTheScreen() {
    #expect(sizing(0, .infinity, preferred: nil).initial == CGSize(width: 900, height: 600))
    #expect(sizing(0, .infinity, preferred: nil).minimum == CGSize(width: 1, height: 1))
    #expect(sizing(300.2, .infinity, preferred: 100).initial == CGSize(width: 301, height: 301))
    #expect(sizing(0, 500, preferred: 800).initial == CGSize(width: 500, height: 500))
    #expect(sizing(1e30, .infinity, preferred: .infinity).initial == CGSize(width: 2000, height: 1000))
    #expect(sizing(0, 500, preferred: nil).isResizable && !sizing(500, 500, preferred: nil).isResizable)
  }
}
