import SwiftUI

struct GridPage: View {
  private let stock: [(name: String, count: Int, color: Color)] = [
    ("Apples", 1200, .green), ("Blueberries", 450, .blue), ("Cherries", 80, .red),
  ]

  @State private var isMirrored: Bool = false

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Button(isMirrored ? "Left to right" : "Right to left") { isMirrored.toggle() }
      Group {
        Exhibit(title: "Columns fit their cells; flexible ones take the rest") { table }
        Exhibit(title: "Cells that span columns") { tiles }
      }
      .environment(\.layoutDirection, isMirrored ? .rightToLeft : .leftToRight)
    }
  }

  private var table: some View {
    Grid(alignment: .leading, horizontalSpacing: 16, verticalSpacing: 0) {
      GridRow {
        Text("Fruit").roomy(4)
        Text("Count").gridColumnAlignment(.trailing)
        Text("Share")
      }
      .foregroundStyle(.secondary)
      Divider()
      ForEach(stock, id: \.name) { fruit in
        GridRow {
          Text(fruit.name).lineLimit(1).roomy(4)
          Text(fruit.count, format: .number)
          GeometryReader { fruit.color.frame(width: $0.size.width * CGFloat(fruit.count) / 1200) }.frame(height: 16)
        }
      }
      Divider()
      GridRow {
        Text("Total").roomy(4)
        Text(stock.map(\.count).reduce(0, +), format: .number)
      }
      .bold()
    }
  }

  private var tiles: some View {
    Grid(horizontalSpacing: 0, verticalSpacing: 0) {
      GridRow {
        Swatch("two", .indigo).gridCellColumns(2)
        Swatch("one", .orange)
      }
      GridRow {
        Swatch("one", .teal)
        Swatch("two", .purple).gridCellColumns(2)
      }
    }
    .softened()
  }
}
