import SwiftUI

struct FiltersPage: View {
  @State private var turns: Double = 1

  private var picture: some View { Image("valley").resizable().cornerRadius(8) }

  private var card: some View {
    Text("Click").bold().foregroundStyle(.white).frame(width: 64, height: 48)
      .background(.blue.gradient, in: .rect(cornerRadius: 8))
      .onTapGesture { turns += 1 }
  }

  private var discs: some View {
    HStack(spacing: -24) {
      Circle().fill(.pink).frame(width: 56)
      Circle().fill(.blue).frame(width: 56)
    }
  }

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Specimens(title: "Compositing") {
        Specimen("opacity") { discs.opacity(0.6) }
        Specimen("As a group") { discs.compositingGroup().opacity(0.6) }
        Specimen("blendMode") { discs.blendMode(.screen).compositingGroup() }
        Specimen("shadow") { card.compositingGroup().shadow(color: .blue.opacity(0.6), radius: 6, y: 4) }
        Specimen("clipShape") { picture.clipShape(.circle) }
        Specimen("mask") { picture.mask { Text("DUSK").font(.system(size: 32, weight: .black)).fixedSize() } }
      }
      Specimens(title: "Filters") {
        Specimen("blur") { picture.blur(radius: 3) }
        Specimen("grayscale") { picture.grayscale(1) }
        Specimen("hueRotation") { picture.hueRotation(.degrees(200)) }
        Specimen("contrast") { picture.contrast(1.6) }
        Specimen("brightness") { picture.brightness(-0.25) }
        Specimen("colorInvert") { picture.colorInvert() }
      }
      Specimens(title: "Transforms") {
        Specimen("Scale") { card.scaleEffect(1 + 0.25 * sin(turns * 2)) }
        Specimen("Rotation") { card.rotationEffect(.degrees(-15 * turns)) }
        Specimen("About y") { card.rotation3DEffect(.degrees(40 * turns), axis: (x: 0, y: 1, z: 0)) }
        Specimen("About x") { card.rotation3DEffect(.degrees(40 * turns), axis: (x: 1, y: 0, z: 0)) }
        Specimen("Shear") { card.transformEffect(CGAffineTransform(a: 1, b: 0, c: -0.3, d: 1, tx: 7, ty: 0)) }
      }
    }
  }
}
