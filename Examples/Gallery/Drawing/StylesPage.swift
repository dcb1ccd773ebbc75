import SwiftUI

struct StylesPage: View {
  private let tile: RoundedRectangle = RoundedRectangle(cornerRadius: 12)
  private let spectrum: [Color] = [.red, .yellow, .green, .cyan, .blue, .purple, .red]

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Specimens(title: "Gradients") {
        Specimen("Linear") {
          tile.fill(.linearGradient(colors: [.pink, .orange], startPoint: .topLeading, endPoint: .bottomTrailing))
        }
        Specimen("Radial") {
          tile.fill(.radialGradient(colors: [.yellow, .red], center: .center, startRadius: 4, endRadius: 56))
        }
        Specimen("Elliptical") { tile.fill(.ellipticalGradient(colors: [.mint, .indigo])) }
        Specimen("Angular") { Circle().strokeBorder(.conicGradient(colors: spectrum, center: .center), lineWidth: 16) }
        Specimen("To clear") { tile.fill(Gradient(colors: [.blue, .clear])) }
        Specimen("On text") {
          Text("Aurora").font(.title).bold()
            .foregroundStyle(.linearGradient(colors: [.teal, .purple], startPoint: .leading, endPoint: .trailing))
        }
      }
      Specimens(title: "Styles that follow the scheme") {
        Specimen("primary") { tile.fill(.primary) }
        Specimen("secondary") { tile.fill(.secondary) }
        Specimen("tertiary") { tile.fill(.tertiary) }
        Specimen("quaternary") { tile.fill(.quaternary) }
        Specimen("tint") { tile.fill(.tint) }
        Specimen("background") { tile.fill(.background.secondary).strokeBorder(.separator) }
      }
      Specimens(title: "Materials") {
        frosted("ultraThin", .ultraThin)
        frosted("thin", .thin)
        frosted("regular", .regular)
        frosted("thick", .thick)
      }
    }
  }

  private func frosted(_ name: String, _ material: Material) -> some View {
    Specimen(name) {
      Image("valley").resizable()
        .overlay(alignment: .bottom) { Text("Dusk").frame(maxWidth: .infinity, minHeight: 32).background(material) }
        .clipShape(tile)
    }
  }
}
