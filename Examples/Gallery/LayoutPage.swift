import SwiftUI

struct LayoutPage: View {
  @State private var isMirrored: Bool = false

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Button(isMirrored ? "Left to right" : "Right to left") { isMirrored.toggle() }
      Group {
        Exhibit(title: "Flexible views share what fixed ones leave") {
          HStack(spacing: 0) {
            Swatch("flexible", .blue)
            Swatch("96", .orange).frame(width: 96)
            Swatch("flexible", .teal)
          }
        }
        Exhibit(title: "A higher priority goes first") {
          HStack(spacing: 0) {
            Swatch("min 80", .pink).frame(minWidth: 80)
            Swatch("priority 1", .purple).layoutPriority(1)
          }
        }
        Exhibit(title: "Spacers and layers") {
          ZStack {
            Color.indigo
            HStack {
              Text("leading")
              Spacer()
              Text("trailing")
            }
            .padding(.horizontal)
          }
          .frame(height: 48)
          .overlay(alignment: .topTrailing) { Text(" overlay ").background(.red) }
          .foregroundStyle(.white)
        }
      }
      .environment(\.layoutDirection, isMirrored ? .rightToLeft : .leftToRight)
    }
  }
}

struct Swatch: View {
  private let name: String
  private let color: Color

  init(_ name: String, _ color: Color) {
    self.name = name
    self.color = color
  }

  var body: some View {
    color.frame(height: 48).overlay(Text(name).foregroundStyle(.white))
  }
}
