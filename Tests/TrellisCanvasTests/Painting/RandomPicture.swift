import SwiftUI

/// SplitMix64, so that a failure can be repeated from its seed.
struct Dice: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var value: UInt64 = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    value = (value ^ value >> 27) &* 0x94D0_49BB_1331_11EB
    return value ^ value >> 31
  }

  mutating func roll(_ sides: Int) -> Int { Int.random(in: 0..<sides, using: &self) }
  mutating func length(_ range: ClosedRange<CGFloat>) -> CGFloat { CGFloat.random(in: range, using: &self) }
}

/// A description of something to draw: a leaf, or two others side by side, under some effects.
struct Sprite: Equatable, Identifiable {
  static let effectCount: Int = 14

  let id: UInt64
  var kind: Int
  var style: Int
  /// From 0 to 1.
  var amount: CGFloat
  var frame: CGRect
  var effects: [Effect]
  var children: [Sprite]

  struct Effect: Equatable {
    let kind: Int
    var amount: CGFloat
  }

  init(_ dice: inout Dice, depth: Int = 0) {
    (id, kind, style, amount) = (dice.next(), dice.roll(11), dice.roll(7), dice.length(0...1))
    frame = CGRect(
      x: dice.length(-60...60), y: dice.length(-40...40), width: dice.length(8...90), height: dice.length(8...60))
    effects = (0..<dice.roll(3)).map { _ in Effect(kind: dice.roll(Self.effectCount), amount: dice.length(0...1)) }
    children = depth == 0 && dice.roll(3) == 0 ? [Sprite(&dice, depth: 1), Sprite(&dice, depth: 1)] : []
  }

  /// Changes one thing, so that the damage is small.
  mutating func change(_ dice: inout Dice) {
    if !children.isEmpty, dice.roll(3) > 0 { return children[dice.roll(2)].change(&dice) }
    switch dice.roll(5) {
    case 0: amount = dice.length(0...1)
    case 1: style = dice.roll(7)
    case 2: frame.origin.x += dice.length(-9...9)
    case 3 where !effects.isEmpty: effects[dice.roll(effects.count)].amount = dice.length(0...1)
    default: frame.size.height = dice.length(8...60)
    }
  }
}

struct SpriteView: View {
  let sprite: Sprite
  let imagePath: String

  var body: some View {
    let content: some View = ZStack {
      leaf.foregroundStyle(style)
      ForEach(sprite.children) { SpriteView(sprite: $0, imagePath: imagePath) }
    }
    .frame(width: sprite.frame.width, height: sprite.frame.height)
    sprite.effects.reduce(AnyView(content)) { AnyView(Self.apply($1.kind, $1.amount, to: $0)) }
      .offset(x: sprite.frame.minX, y: sprite.frame.minY)
  }

  private var style: AnyShapeStyle {
    let colors: [Color] = [Color(hue: sprite.amount, saturation: 1, brightness: 0.9), .blue.opacity(0.6)]
    return switch sprite.style {
    case 0: AnyShapeStyle(.linearGradient(colors: colors, startPoint: .topLeading, endPoint: .bottom))
    case 1: AnyShapeStyle(.ellipticalGradient(colors: colors))
    case 2: AnyShapeStyle(.conicGradient(colors: colors, center: .center))
    case 3: AnyShapeStyle(.thinMaterial)
    case 4: AnyShapeStyle(colors[0].opacity(0.5))
    default: AnyShapeStyle(colors[0])
    }
  }

  @ViewBuilder private var leaf: some View {
    let amount: CGFloat = sprite.amount
    switch sprite.kind {
    case 0: Rectangle()
    case 1: RoundedRectangle(cornerRadius: amount * 20)
    case 2: Ellipse()
    case 3: Circle().trim(to: amount).stroke(style: StrokeStyle(lineWidth: 5, lineCap: .square))
    case 4: Capsule().strokeBorder(style: StrokeStyle(lineWidth: 1 + amount * 4, dash: [5, 3]))
    case 5: Path { $0.addLines([.zero, CGPoint(x: 50, y: amount * 30), CGPoint(x: 0, y: 30)]) }.stroke(lineWidth: 4)
    case 6: Image(systemName: amount < 0.5 ? "bell.slash" : "heart.circle.fill").resizable()
    case 7: Image(contentsOfFile: imagePath).resizable(resizingMode: amount < 0.3 ? .tile : .stretch)
    case 8:
      Canvas { context, size in
        context.rotate(by: .radians(amount))
        context.fill(Path(ellipseIn: CGRect(origin: .zero, size: size)), with: .foreground)
      }
    default: Text("fjord \(Int(amount * 999))").italic().fixedSize()
    }
  }

  @ViewBuilder private static func apply(_ kind: Int, _ amount: CGFloat, to view: AnyView) -> some View {
    switch kind {
    case 0: view.opacity(amount)
    case 1: view.blur(radius: amount * 8)
    case 2: view.shadow(radius: amount * 8, x: amount * 5, y: 3)
    case 3: view.rotationEffect(.radians(amount * 6))
    case 4: view.scaleEffect(0.3 + amount * 2)
    case 5: view.rotation3DEffect(.radians(amount), axis: (x: 1, y: 1, z: 0), perspective: 0.5)
    case 6: view.clipShape(.rect(cornerRadius: amount * 20))
    case 7: view.mask { Circle().fill(Gradient(colors: [.black, .black.opacity(amount)])) }
    case 8: view.blendMode(amount < 0.5 ? .multiply : .difference)
    case 9: view.hueRotation(.radians(amount * 6))
    case 10: view.compositingGroup()
    case 11: view.clipped()
    case 12: view.blur(radius: amount * 8, opaque: true)
    default: view.border(.black, width: amount * 3)
    }
  }
}
