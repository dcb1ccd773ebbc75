import Foundation
import TrellisCore

/// A phone's sign of activity: spokes that fade one after another. They are grey unless there is a tint.
struct Spokes {
  private static let count: Int = 8

  @Environment(\.hasTint) var hasTint: Bool
}

extension Spokes: View, BuiltInView {
  var body: some View {
    Looping(period: 1, steps: Self.count) { turn in
      ZStack {
        ForEach(0..<Self.count, id: \.self) { index in
          let part: Double = Double(index + 1) / Double(Self.count)
          Spoke().rotation(.degrees(360 * part)).opacity(0.2 + 0.8 * part)
        }
      }
      .rotationEffect(.degrees(360 * turn))
    }
    .foregroundStyle(hasTint ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.secondary))
  }
}

private struct Spoke: Shape {
  func path(in rect: CGRect) -> Path {
    let width: CGFloat = rect.width / 8
    return Capsule().path(in: CGRect(x: rect.midX - width / 2, y: rect.minY, width: width, height: rect.height / 3))
  }
}
