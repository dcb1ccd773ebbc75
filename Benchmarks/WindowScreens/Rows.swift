import SwiftUI

struct Row: Identifiable {
  let id: Int
  var label: String
}

@Observable
final class RowModel {
  private static var sizes: [String] { ["pretty", "large", "big", "small", "tall", "short", "long"] }
  private static var colours: [String] { ["red", "yellow", "blue", "green", "pink"] }
  private static var things: [String] {
    ["table", "chair", "house", "bbq", "desk", "car", "pony", "cookie", "sandwich", "burger", "pizza"]
  }

  var rows: [Row] = []
  var selected: Int? = nil
  @ObservationIgnored private var next: Int = 1

  /// A thousand new rows.
  func make() -> [Row] {
    defer { next += 1000 }
    return (next..<next + 1000).map {
      Row(id: $0, label: "\(Self.sizes[$0 % 7]) \(Self.colours[$0 % 5]) \(Self.things[$0 % 11])")
    }
  }
}

struct RowView: View {
  let row: Row
  let isSelected: Bool

  var body: some View {
    HStack {
      Text(String(row.id)).frame(width: 80, alignment: .leading)
      Text(row.label)
      Spacer()
      Text("x")
    }
    .frame(height: 24)
    .background(isSelected ? Color.pink : Color.clear)
  }
}

/// The operations of krausest's js-framework-benchmark, each on a key, in a list or in a stack that builds every row.
struct Rows: View {
  let isLazy: Bool
  @State private var model: RowModel = RowModel()

  var body: some View {
    VStack(spacing: 0) {
      HStack {
        Button("Create") { model.rows = model.make() }.keyboardShortcut("c", modifiers: [])
        Button("Update") {
          for index: Int in stride(from: 0, to: model.rows.count, by: 10) { model.rows[index].label += " !!!" }
        }
        .keyboardShortcut("u", modifiers: [])
        Button("Select") { model.selected = model.rows[5].id }.keyboardShortcut("s", modifiers: [])
        Button("Swap") { model.rows.swapAt(1, 998) }.keyboardShortcut("w", modifiers: [])
        Button("Remove") { model.rows.remove(at: 3) }.keyboardShortcut("r", modifiers: [])
        Button("Append") { model.rows += model.make() }.keyboardShortcut("a", modifiers: [])
        Button("Clear") { model.rows = [] }.keyboardShortcut("x", modifiers: [])
      }
      .padding(8)
      if isLazy {
        List(model.rows) { RowView(row: $0, isSelected: $0.id == model.selected) }.listStyle(.plain)
      } else {
        ScrollView {
          VStack(spacing: 8) { ForEach(model.rows) { RowView(row: $0, isSelected: $0.id == model.selected) } }
        }
      }
    }
  }
}
