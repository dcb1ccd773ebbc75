import SwiftUI

struct CardsPage: View {
  @State private var deal: Int = 1
  @State private var game: Golf = Golf(deal: 1)
  @State private var pileFrame: CGRect = .zero
  /// A dragged card must be in front of the pile, and one that flies to the pile in front of the columns.
  @State private var isLifted: Bool = false
  @Namespace private var table: Namespace.ID
  @Environment(\.isWindow) private var isWindow: Bool
  @Environment(\.cardSize) private var size: CGSize

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Text("Drag or click a card one above or below the pile's.")
      VStack(spacing: 16) {
        HStack(alignment: .top, spacing: 8) {
          ForEach(0..<7) { index in
            Column(cards: game.columns[index], pileFrame: pileFrame, table: table, isLifted: $isLifted) {
              isLifted = false
              withAnimation(.spring(duration: 0.45)) { game.play(from: index) }
            }
          }
        }
        .zIndex(isLifted ? 1 : 0)
        HStack(spacing: 32) {
          stock
          pile
        }
      }
      .padding(16)
      .background(Color(red: 0.1, green: 0.42, blue: 0.26).softened())
      .coordinateSpace(name: "table")
      .id(deal)
      HStack {
        Button("New deal") {
          deal += 1
          game = Golf(deal: deal)
        }
        Text(status).monospacedDigit()
      }
    }
  }

  private var status: String {
    if game.cardsLeft == 0 { return "You have cleared the table." }
    return "\(game.cardsLeft) left, " + (game.isStuck ? "and no more moves." : "\(game.stock.count) in the stock.")
  }

  private var stock: some View {
    Button {
      withAnimation(.easeInOut(duration: 0.45)) { game.draw() }
    } label: {
      ZStack {
        Color.black.opacity(0.2).softened()
        ForEach(game.stock.suffix(2)) {
          CardView(card: $0, isFaceUp: false).matchedGeometryEffect(id: $0, in: table).transition(.identity)
        }
      }
      .frame(width: size.width, height: size.height)
    }
    .buttonStyle(.plain)
    .accessibilityLabel("Stock")
  }

  private var pile: some View {
    ZStack {
      ForEach(game.pile.suffix(3)) { card in
        Arrival(card: card, isFaceUp: !game.hasDrawn).matchedGeometryEffect(id: card, in: table).transition(.identity)
      }
    }
    .onGeometryChange(for: CGRect.self, of: { $0.frame(in: .named("table")) }, action: { pileFrame = $0 })
    .accessibilityIdentifier("Pile")
  }
}

/// A card that turns face up on its way to the pile.
private struct Arrival: View {
  let card: Card
  @State var isFaceUp: Bool

  var body: some View {
    CardView(card: card, isFaceUp: isFaceUp).onAppear { withAnimation(.easeInOut(duration: 0.45)) { isFaceUp = true } }
  }
}

/// Overlapping cards, of which the last is face up and can be played.
private struct Column: View {
  let cards: [Card]
  let pileFrame: CGRect
  let table: Namespace.ID
  @Binding var isLifted: Bool
  let play: @MainActor () -> Void

  @GestureState(resetTransaction: Transaction(animation: .bouncy)) private var shift: CGSize = .zero
  @Environment(\.isWindow) private var isWindow: Bool
  @Environment(\.cardSize) private var size: CGSize

  var body: some View {
    let step: CGFloat = isWindow ? 24 : 16
    ZStack(alignment: .top) {
      ForEach(Array(cards.enumerated()), id: \.element) { index, card in
        let isFree: Bool = card == cards.last
        Button(action: play) { CardView(card: card, isFaceUp: isFree) }
          .buttonStyle(Unmarked())
          .disabled(!isFree)
          .matchedGeometryEffect(id: card, in: table)
          .offset(isFree ? shift : .zero)
          .gesture(drag, isEnabled: isFree)
          .padding(.top, CGFloat(index) * step)
          .transition(.identity)
      }
    }
    .frame(width: size.width, height: size.height + 3 * step, alignment: .top)
    .zIndex(shift == .zero ? 0 : 1)
  }

  private var drag: some Gesture {
    DragGesture(coordinateSpace: .named("table"))
      .updating($shift) { drag, shift, _ in shift = drag.translation }
      .onChanged { _ in isLifted = true }
      .onEnded { drag in
        let target: CGRect = pileFrame.insetBy(dx: -24, dy: -24)
        if target.contains(drag.location) || target.contains(drag.predictedEndLocation) { play() }
      }
  }
}

/// Does not dim a card that cannot be played.
private struct Unmarked: ButtonStyle {
  func makeBody(configuration: Configuration) -> some View { configuration.label }
}
