import SwiftUI

/// A card that turns over about its upright axis.
struct CardView: View {
  let card: Card
  let isFaceUp: Bool
  @Environment(\.isWindow) private var isWindow: Bool
  @Environment(\.cardSize) private var size: CGSize

  var body: some View {
    face.frame(width: size.width, height: size.height).modifier(Flip(degrees: isFaceUp ? 0 : 180))
  }

  private var face: some View {
    ZStack(alignment: .topLeading) {
      Blank(color: .white)
      Text(card.name).bold().padding(.horizontal, isWindow ? 5 : 0).padding(.vertical, isWindow ? 3 : 0)
      Text(card.suit).font(.largeTitle).frame(maxWidth: .infinity, maxHeight: .infinity).accessibilityHidden(true)
    }
    .foregroundStyle(card.isRed ? Color(red: 0.8, green: 0.1, blue: 0.1) : .black)
  }
}

/// Turns a card, and shows its back once that is towards the viewer.
private struct Flip: ViewModifier, Animatable {
  var degrees: Double
  @Environment(\.cardSize) private var size: CGSize

  nonisolated var animatableData: Double {
    get { degrees }
    set { degrees = newValue }
  }

  func body(content: Content) -> some View {
    ZStack { if degrees < 90 { content.transition(.identity) } else { Back().transition(.identity) } }
      .frame(width: size.width, height: size.height)
      .rotation3DEffect(.degrees(degrees < 90 ? degrees : degrees - 180), axis: (x: 0, y: 1, z: 0), perspective: 0.5)
  }
}

private struct Back: View {
  @Environment(\.isWindow) private var isWindow: Bool

  var body: some View {
    Blank(color: Color(red: 0.2, green: 0.35, blue: 0.7)).overlay(alignment: .top) {
      if isWindow {
        RoundedRectangle(cornerRadius: 3).strokeBorder(.white.opacity(0.6)).padding(4)
      } else {
        Text("░░░░░").foregroundStyle(.white).accessibilityHidden(true)
      }
    }
  }
}

private struct Blank: View {
  let color: Color
  @Environment(\.isWindow) private var isWindow: Bool

  var body: some View {
    if isWindow {
      RoundedRectangle(cornerRadius: 6).fill(color).strokeBorder(.black.opacity(0.3))
    } else {
      color
    }
  }
}

extension EnvironmentValues {
  var cardSize: CGSize { isWindow ? CGSize(width: 64, height: 92) : CGSize(width: 40, height: 48) }
}
