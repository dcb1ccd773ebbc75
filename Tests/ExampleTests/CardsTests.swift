import SwiftUI
import Testing
import TrellisTesting

@testable import Gallery

@MainActor @Suite struct CardsTests {
  @Test(arguments: [TestHost.Theme.desktop, .terminal]) func cardsAreDrawnDraggedAndClicked(theme: TestHost.Theme)
    throws
  {
    let host: TestHost = TestHost(CardsPage(), theme: theme, tracing: false)
    var game: Golf = Golf(deal: 1)
    let pile: CGRect = try host.frame(of: "Pile")
    for _ in 0..<6 {
      if let column: Int = game.columns.indices.first(where: game.canPlay) {
        let name: String = try #require(game.columns[column].last).name
        if game.cardsLeft.isMultiple(of: 2) { try host.drag(name, to: "Pile") } else { try host.tap(name) }
        game.play(from: column)
      } else {
        try host.tap("Stock")
        game.draw()
      }
      host.advance(by: .seconds(3))
      #expect(try pile.contains(host.frame(of: #require(game.pile.last).name)))
    }
    #expect(game.cardsLeft <= 26)
    #expect(host.texts.last == "\(game.cardsLeft) left, \(game.stock.count) in the stock.")
    #expect(host.diagnostics.isEmpty && !host.isAnimating)
  }
}
