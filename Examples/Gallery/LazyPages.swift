import SwiftUI

struct LazyStackPage: View {
  private static let sectionCount: Int = 10
  private static let sectionLength: Int = 100_000

  var body: some View {
    ScrollViewReader { proxy in
      VStack(alignment: .leading, spacing: 16) {
        Exhibit(title: "A million rows, built as they come into view") {
          FlowLayout {
            Button("Top") { proxy.scrollTo(0, anchor: .bottom) }
            Button("Middle") { proxy.scrollTo(500_000, anchor: .center) }
            Button("Random") { proxy.scrollTo(Int.random(in: 0..<1_000_000), anchor: .center) }
            Button("End") { proxy.scrollTo(999_999) }
          }
        }
        ScrollView {
          LazyVStack(alignment: .leading, spacing: 0, pinnedViews: .sectionHeaders) {
            ForEach(0..<Self.sectionCount, id: \.description, content: section)
          }
        }
      }
    }
  }

  private func section(_ number: Int) -> some View {
    let rows: Range<Int> = number * Self.sectionLength..<(number + 1) * Self.sectionLength
    return Section {
      ForEach(rows, id: \.self) { row in
        HStack {
          Text("Row \(row, format: .number)").layoutPriority(1)
          Spacer()
          Text(String(row, radix: 16)).foregroundStyle(.secondary)
        }
        .lineLimit(1)
        .padding(.horizontal)
        .roomy(3)
      }
    } header: {
      Text("**From \(rows.lowerBound, format: .number)**")
        .padding(.horizontal)
        .roomy(4)
        .frame(maxWidth: .infinity, alignment: .leading)
        .foregroundStyle(.white)
        .background(Color(hue: Double(number) / Double(Self.sectionCount), saturation: 0.7, brightness: 0.6))
    }
  }
}

struct LazyGridPage: View {
  @State private var minimum: CGFloat = 72

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Exhibit(title: "100,000 tiles, in as many columns as fit") {
        Choice([48, 72, 144], selection: $minimum) { "\(Int($0)) wide" }
      }
      ScrollView {
        LazyVGrid(columns: [GridItem(.adaptive(minimum: minimum), spacing: 16)], spacing: 16) {
          ForEach(0..<100_000) { number in
            Swatch("\(number)", Color(hue: Double(number % 60) / 60, saturation: 0.7, brightness: 0.7))
          }
        }
        .padding(.trailing)
      }
    }
  }
}
