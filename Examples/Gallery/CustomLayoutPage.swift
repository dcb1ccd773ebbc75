import SwiftUI

struct CustomLayoutPage: View {
  private enum Arrangement: String, CaseIterable {
    case flow = "Flow"
    case ring = "Ring"
    case column = "Column"
    case grid = "Grid"

    var layout: AnyLayout {
      switch self {
      case .flow: AnyLayout(FlowLayout())
      case .ring: AnyLayout(RingLayout())
      case .column: AnyLayout(VStackLayout(alignment: .leading, spacing: 0))
      case .grid: AnyLayout(GridLayout(alignment: .leading))
      }
    }
  }

  private let rows: [[(name: String, color: Color)]] = [
    [("Mercury", .gray), ("Venus", .orange), ("Earth", .blue)],
    [("Mars", .red), ("Jupiter", .brown), ("Saturn", .purple)],
    [("Uranus", .teal), ("Neptune", .indigo)],
  ]

  @State private var arrangement: Arrangement = .flow

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Exhibit(title: "With AnyLayout, views keep their state") {
        Text("Click a planet to count a visit.").foregroundStyle(.secondary)
        Choice(Arrangement.allCases, selection: $arrangement, title: \.rawValue)
      }
      arrangement.layout {
        ForEach(rows.indices, id: \.self) { row in
          GridRow {
            ForEach(rows[row], id: \.name) { Planet(name: $0.name, color: $0.color) }
          }
        }
      }
    }
  }
}

private struct Planet: View {
  let name: String
  let color: Color
  @State private var visits: Int = 0

  var body: some View {
    Text("\(name) **\(visits)**")
      .padding(.horizontal, 8)
      .roomy(4)
      .foregroundStyle(.white)
      .background(color)
      .softened()
      .onTapGesture { visits += 1 }
  }
}

/// Spaces views evenly around an ellipse.
private struct RingLayout: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    proposal.replacingUnspecifiedDimensions(by: CGSize(width: 400, height: 208))
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    for (index, subview) in subviews.enumerated() {
      let angle: Double = 2 * .pi * Double(index) / Double(subviews.count)
      // Using one point as both place and anchor keeps each view inside the bounds.
      let anchor: UnitPoint = UnitPoint(x: (1 + sin(angle)) / 2, y: (1 - cos(angle)) / 2)
      let position: CGPoint = CGPoint(
        x: bounds.minX + bounds.width * anchor.x, y: bounds.minY + bounds.height * anchor.y)
      subview.place(at: position, anchor: anchor, proposal: .unspecified)
    }
  }
}
