import SwiftUI

/// A small picture of one kind of item or effect.
@MainActor
struct Sample {
  let name: String
  /// The kind of node that draws it on every version of GTK, if there is one.
  let kind: String?
  let view: AnyView

  init(_ name: String, by kind: String? = nil, @ViewBuilder _ content: () -> some View) {
    self.name = name
    self.kind = kind
    // Between pixels at every scale.
    view = AnyView(content().frame(width: 101.3, height: 60.6).offset(x: 0.3, y: 0.2))
  }
}

extension Sample {
  private static let hues: [Color] = [.red, .yellow, .blue]
  private static var picture: Image { Image(contentsOfFile: Stage.imagePath) }

  /// Items that overlap, so that an effect on each differs from one on the whole.
  private static var pair: some View {
    ZStack {
      Color.red.frame(width: 50, height: 40).offset(x: -15, y: -8)
      Color.blue.opacity(0.8).frame(width: 50, height: 40).offset(x: 15, y: 8)
      Color.green.frame(width: 8, height: 8).offset(x: 44, y: -24)
    }
  }

  private static var stripes: some View {
    HStack(spacing: 0) { ForEach(0..<9, id: \.self) { hues[$0 % 3] } }.padding(-12)
  }

  /// Straight edges, and what Cairo paints for the nodes.
  static var exact: [Sample] {
    [
      Sample("fills", by: "Color") { stripes },
      Sample("rules", by: "Color") { VStack(spacing: 3.3) { ForEach(0..<9, id: \.self) { _ in Divider() } } },
      Sample("border") { Color.clear.border(.black, width: 1) },
      Sample("hairline") { Color.clear.border(.black, width: 0.4) },
      Sample("clip", by: "Clip") { stripes.clipped() },
      Sample("opacity") { pair.opacity(0.5) },
      Sample("opacities") { pair.opacity(0.8).clipped().opacity(0.6) },
      Sample("group-opacity") { pair.compositingGroup().opacity(0.5) },
      Sample("hue", by: "ColorMatrix") { pair.hueRotation(.degrees(100)) },
      Sample("contrast", by: "ColorMatrix") { pair.contrast(1.8).brightness(-0.1) },
      Sample("multiply-colour", by: "ColorMatrix") { pair.colorMultiply(.orange.opacity(0.7)) },
      Sample("luminance") { pair.luminanceToAlpha() },
      Sample("image", by: "Texture") { picture.resizable() },
      Sample("tiled-image", by: "Texture") { picture.resizable(resizingMode: .tile) },
      Sample("template", by: "ColorMatrix") { picture.renderingMode(.template).resizable().foregroundStyle(.red) },
      Sample("symbol", by: "Texture") { Image(systemName: "heart.circle.fill").font(.largeTitle) },
      Sample("highlight", by: "Texture") { Color.yellow.highlighted(.focused).highlighted(.pressed) },
      Sample("underline", by: "Texture") { Text("Ruled").underline().strikethrough() },
      Sample("hole") { pair.overlay { Circle().blendMode(.destinationOut) }.compositingGroup() },
      Sample("opaque-blur") { stripes.blur(radius: 4, opaque: true) },
    ]
  }

  static var blends: [Sample] {
    let modes: [BlendMode] = [
      .multiply, .screen, .overlay, .darken, .lighten, .colorDodge, .colorBurn, .softLight, .hardLight, .difference,
      .exclusion, .hue, .saturation, .color, .luminosity, .sourceAtop, .destinationOver, .plusDarker, .plusLighter,
    ]
    return modes.map { mode in Sample("\(mode)") { pair.blendMode(mode).background(stripes) } } + [
      Sample("faded-blend") { Color.cyan.blendMode(.difference).opacity(0.6).background(stripes) },
      Sample("clipped-blend") { pair.blendMode(.multiply).padding(-30).clipped().background(stripes) },
    ]
  }

  /// Curved edges, gradients and glyphs, which GSK smooths in its own way.
  static var smoothed: [Sample] {
    [
      Sample("rounded", by: "RoundedClip") { RoundedRectangle(cornerRadius: 8).fill(.blue) },
      Sample("continuous") { RoundedRectangle(cornerRadius: 21).fill(.blue.opacity(0.7)).padding(-15) },
      Sample("uneven", by: "RoundedClip") { UnevenRoundedRectangle(topLeadingRadius: 9, bottomTrailingRadius: 4) },
      Sample("capsule", by: "RoundedClip") { Capsule().fill(.green) },
      Sample("circle") { Circle().fill(.green) },
      Sample("ellipse") { Ellipse().stroke(.green, lineWidth: 3) },
      Sample("rounded-border", by: "Border") { RoundedRectangle(cornerRadius: 8).strokeBorder(lineWidth: 4) },
      Sample("filled-border") {
        RoundedRectangle(cornerRadius: 8).fill(.yellow).strokeBorder(.black.opacity(0.3), lineWidth: 4)
          .frame(width: 80, height: 40).offset(x: -0.3, y: -0.2)
      },
      Sample("thin-border") { RoundedRectangle(cornerRadius: 8).stroke(.red.opacity(0.8), lineWidth: 0.7) },
      Sample("dashes") { Capsule().stroke(style: StrokeStyle(lineWidth: 3, dash: [6, 3])) },
      Sample("path") { Circle().trim(to: 0.7).fill(Gradient(colors: hues)) },
      Sample("rounded-clip", by: "RoundedClip") { stripes.clipShape(.rect(cornerRadius: 9)) },
      Sample("circle-clip", by: "RoundedClip") { stripes.clipShape(.circle) },
      Sample("path-clip") { stripes.clipShape(Circle().trim(to: 0.7)) },
      Sample("mask") { stripes.mask(LinearGradient(colors: [.black, .clear], startPoint: .top, endPoint: .bottom)) },
      Sample("linear", by: "LinearGradient") {
        Capsule().fill(.linearGradient(colors: hues, startPoint: .topLeading, endPoint: .bottom))
      },
      Sample("fade") { LinearGradient(colors: [.red, .clear, .blue], startPoint: .leading, endPoint: .trailing) },
      Sample("radial", by: "RadialGradient") {
        RadialGradient(colors: hues, center: .leading, startRadius: 80, endRadius: 20)
      },
      Sample("elliptical", by: "RadialGradient") { EllipticalGradient(colors: hues) },
      Sample("conic", by: "ConicGradient") {
        AngularGradient(colors: hues + [.red], center: .center, angle: .degrees(30))
      },
      Sample("arc", by: "ConicGradient") {
        AngularGradient(
          colors: hues, center: UnitPoint(x: 0.5, y: -0.2), startAngle: .degrees(150), endAngle: .degrees(20))
      },
      Sample("gradient-border") { RoundedRectangle(cornerRadius: 9).stroke(Gradient(colors: hues), lineWidth: 5) },
      Sample("canvas") {
        Canvas { context, _ in
          context.fill(Path(CGRect(x: 3.3, y: 4.6, width: 30.2, height: 0.5)), with: .color(.black))
          context.fill(
            Path(roundedRect: CGRect(x: 9.5, y: 9.2, width: 70, height: 40), cornerRadius: 6), with: .color(.red))
          context.opacity = 0.5
          context.scaleBy(x: 2, y: 1.5)
          context.fill(Path(ellipseIn: CGRect(x: 9, y: 9, width: 30, height: 30)), with: .color(.blue))
        }
      },
      Sample("crowded-canvas", by: "Texture") {
        Canvas { context, _ in
          for index: Int in 0..<99 {
            context.fill(Path(CGRect(x: index, y: index % 50, width: 3, height: 3)), with: .color(hues[index % 3]))
          }
        }
      },
      Sample("scaled") { pair.clipShape(.capsule).scaleEffect(x: 1.3, y: 0.7) },
      Sample("mirrored") { pair.scaleEffect(x: -1) },
    ]
  }

  static var text: [Sample] {
    [
      Sample("text") { Text("Quick fjords vex, and wrap to a line") },
      Sample("runs") {
        Text("A **bold** \(Text("red").foregroundStyle(.red.opacity(0.6))) \(Text("2").baselineOffset(4))")
      },
      // Cairo draws the translucent line last, which must not fade the glyphs that GTK draws next.
      Sample("after-translucent") {
        Text("Solid\n\(Text("Faint").foregroundStyle(.black.opacity(0.3)))").font(.system(size: 21.5, weight: .heavy))
      },
      Sample("scripts") { Text("שלום 漢字 😀") },
      Sample("gradient-text") { Text("Hue").font(.largeTitle).foregroundStyle(Gradient(colors: hues)) },
      Sample("magnified-text") { Text("Sharp").scaleEffect(2.9) },
      Sample("distorted-text") { Text("Wide").scaleEffect(x: 3, y: 1.5) },
    ]
  }

  /// Blurred, or drawn upright and then turned.
  static var filtered: [Sample] {
    [
      Sample("blur", by: "Blur") { pair.blur(radius: 4) },
      Sample("wide-blur") { pair.blur(radius: 70) },
      Sample("box-shadow", by: "OutsetShadow") {
        RoundedRectangle(cornerRadius: 8).fill(.white).shadow(radius: 5, y: 4)
      },
      Sample("card-shadow", by: "OutsetShadow") {
        pair.frame(width: 99, height: 60).background(.white).cornerRadius(8).shadow(radius: 5)
      },
      Sample("shadows", by: "Blur") { pair.shadow(color: .black, radius: 3, x: 4, y: 2) },
      Sample("hard-shadow") { pair.compositingGroup().shadow(color: .black, radius: 0, x: 4, y: 4) },
      Sample("inner-shadow") { Circle().fill(.yellow.shadow(.inner(radius: 4))) },
      Sample("turned") { pair.rotationEffect(.degrees(20)) },
      Sample("turned-and-faded") { pair.rotationEffect(.degrees(200)).opacity(0.5) },
      Sample("skewed") { pair.transformEffect(CGAffineTransform(-0.9, 0.2, 0.4, 0.8, 80, 0)) },
      Sample("turned-box") { RoundedRectangle(cornerRadius: 24).fill(.blue).padding(-9).rotationEffect(.degrees(9)) },
      Sample("quarter-turn") { pair.rotationEffect(.degrees(90)) },
      Sample("perspective") { pair.rotation3DEffect(.degrees(40), axis: (x: 1, y: 1, z: 0)) },
      Sample("turned-in-clip") { stripes.rotationEffect(.degrees(30)).clipShape(.rect(cornerRadius: 9)) },
    ]
  }

  static var materials: [Sample] {
    let pane: some View = RoundedRectangle(cornerRadius: 8).fill(.ultraThinMaterial)
    return [
      Sample("material", by: "Blur") { pane.background(stripes) },
      Sample("faded-material", by: "Blur") { pane.opacity(0.5).background(stripes) },
      Sample("shadowed-material", by: "Blur") { pane.shadow(radius: 4).background(stripes) },
      Sample("scaled-material", by: "Blur") { pane.scaleEffect(0.8).background(stripes) },
      Sample("clipped-material", by: "Blur") { pane.padding(-20).clipped().background(stripes) },
      Sample("lone-material") { pane.compositingGroup().background(stripes) },
      Sample("grouped-material") { pane.background(pair).compositingGroup().background(stripes) },
      Sample("turned-material") { pane.rotationEffect(.degrees(20)).background(stripes) },
      Sample("many-materials") { ZStack { ForEach(0..<40, id: \.self) { _ in pane } }.background(stripes) },
    ]
  }
}
