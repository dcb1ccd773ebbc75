import SwiftUI

struct ImagesPage: View {
  private let names: [String] = [
    "star", "heart", "bell", "bookmark", "flag", "paperplane", "folder", "trash", "lock", "gearshape", "person",
    "house",
  ]

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Exhibit(title: "Symbols and their variants") {
        Grid(horizontalSpacing: 16) {
          row(.none)
          row(.fill).foregroundStyle(.orange)
          row(.circle).foregroundStyle(.teal)
          row(.circle.fill).foregroundStyle(.blue)
          row(.slash).foregroundStyle(.secondary)
        }
        .font(.title)
      }
      Exhibit(title: "With text") {
        HStack(spacing: 16) {
          Label("Inbox", systemImage: "tray")
          Label("Done", systemImage: "checkmark.circle.fill").symbolRenderingMode(.hierarchical).foregroundStyle(.green)
          Label("Add", systemImage: "photo.badge.plus").bold()
          Text("Press \(Image(systemName: "play.fill")) to start.")
        }
      }
      Specimens(title: "Files") {
        Specimen("Own size") { Image("sprig") }
        Specimen("scaledToFit") { Image("sprig").resizable().scaledToFit() }
        Specimen("Template") {
          Image("sprig").resizable().renderingMode(.template).scaledToFit().foregroundStyle(.pink.gradient)
        }
        Specimen("Tiled") { Image("sprig").resizable(resizingMode: .tile) }
        Specimen("scaledToFill") { Image("valley").resizable().scaledToFill().frame(width: 64, height: 64).clipped() }
      }
    }
  }

  private func row(_ variant: SymbolVariants) -> some View {
    GridRow { ForEach(names, id: \.self) { Image(systemName: $0) } }.symbolVariant(variant)
  }
}
