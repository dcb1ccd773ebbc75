import SwiftUI

struct GeometryPage: View {
  private let fields: [(label: String, value: String)] = [
    ("Name", "Ada Lovelace"), ("Occupation", "Mathematician"), ("Born", "1815"),
  ]

  @State private var width: CGFloat = 432

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Exhibit(title: "A custom guide lines up views in separate stacks") {
        VStack(alignment: .colon) {
          ForEach(fields, id: \.label) { field in
            HStack {
              Text("\(field.label):").foregroundStyle(.secondary).alignmentGuide(.colon) { $0[.trailing] }
              Text(field.value)
            }
          }
        }
      }
      Exhibit(title: "Offer the views below a width") {
        Choice([432, 256, 112], selection: $width) { "\(Int($0))" }
      }
      Exhibit(title: "GeometryReader") {
        GeometryReader { proxy in
          let frame: CGRect = proxy.frame(in: .global)
          Swatch("\(Int(frame.width)) × \(Int(frame.height)) at \(Int(frame.minX)), \(Int(frame.minY))", .indigo)
        }
        .frame(maxWidth: width)
        .frame(height: 48)
      }
      Exhibit(title: "ViewThatFits") {
        ViewThatFits(in: .horizontal) {
          Text("Downloading 3 of 12 files, about a minute left")
          Text("Downloading 3 of 12")
          Text("3/12")
        }
        .roomy(8)
        .frame(maxWidth: width)
        .foregroundStyle(.white)
        .background(.teal)
      }
    }
  }
}

extension HorizontalAlignment {
  private enum Colon: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context[.leading] }
  }

  fileprivate static let colon: HorizontalAlignment = HorizontalAlignment(Colon.self)
}
