/// A playing card.
struct Card: Hashable, Identifiable {
  static let deck: [Card] = (0..<52).map(Card.init)

  let id: Int

  var rank: Int { id % 13 }
  var isRed: Bool { id / 13 % 2 == 1 }
  var suit: String { ["♠", "♥", "♣", "♦"][id / 13] }
  var name: String { ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][rank] + suit }
}

/// Golf solitaire: clear the columns onto the pile, each card one above or below the last. An ace follows a king.
struct Golf {
  private(set) var columns: [[Card]]
  private(set) var stock: [Card]
  private(set) var pile: [Card]
  /// Whether the top of the pile came from the stock.
  private(set) var hasDrawn: Bool = false

  /// The same number always gives the same deal.
  init(deal: Int) {
    var cards: [Card] = Card.deck
    var seed: UInt64 = UInt64(truncatingIfNeeded: deal)
    for index: Int in cards.indices.reversed() {
      seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      cards.swapAt(index, Int(seed >> 33) % (index + 1))
    }
    columns = (0..<7).map { Array(cards[$0 * 4..<$0 * 4 + 4]) }
    pile = [cards[28]]
    stock = Array(cards[29...])
  }

  var cardsLeft: Int { columns.joined().count }
  var isStuck: Bool { stock.isEmpty && !columns.indices.contains(where: canPlay) }

  func canPlay(from column: Int) -> Bool {
    guard let card: Card = columns[column].last, let top: Card = pile.last else { return false }
    return [1, 12].contains(abs(card.rank - top.rank))
  }

  mutating func play(from column: Int) {
    guard canPlay(from: column) else { return }
    pile.append(columns[column].removeLast())
    hasDrawn = false
  }

  mutating func draw() {
    guard let card: Card = stock.popLast() else { return }
    pile.append(card)
    hasDrawn = true
  }
}
