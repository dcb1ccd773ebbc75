import SwiftUI

struct CanvasPage: View {
  @State private var petals: Int = 12

  private let readings: [CGFloat] = [0.2, 0.35, 0.3, 0.55, 0.45, 0.8, 0.65]

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Exhibit(title: "Paths, gradients and text") {
        Canvas(renderer: drawChart).frame(maxWidth: 480).frame(height: 160)
      }
      Exhibit(title: "Transforms: click for more petals") {
        Canvas(renderer: drawFlower).frame(width: 160, height: 160).onTapGesture { petals = petals % 24 + 3 }
      }
    }
  }

  private func drawChart(in context: inout GraphicsContext, size: CGSize) {
    let plot: CGRect = CGRect(x: 20, y: 0, width: size.width - 40, height: size.height - 24)
    let points: [CGPoint] = readings.indices.map {
      CGPoint(x: plot.minX + plot.width * CGFloat($0) / 6, y: plot.maxY - plot.height * readings[$0])
    }
    let line: Path = Path { $0.addLines(points) }
    var area: Path = line
    area.addLine(to: CGPoint(x: plot.maxX, y: plot.maxY))
    area.addLine(to: CGPoint(x: plot.minX, y: plot.maxY))
    context.fill(area, with: .style(Gradient(colors: [.blue.opacity(0.5), .blue.opacity(0.05)])))
    context.stroke(line, with: .color(.blue), style: StrokeStyle(lineWidth: 3, lineJoin: .round))
    for (point, day) in zip(points, ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]) {
      let dot: Path = Path(ellipseIn: CGRect(x: point.x - 4, y: point.y - 4, width: 8, height: 8))
      context.fill(dot, with: .style(.background))
      context.stroke(dot, with: .color(.blue), lineWidth: 2)
      context.draw(
        Text(day).font(.caption).foregroundStyle(.secondary), at: CGPoint(x: point.x, y: size.height), anchor: .bottom)
    }
    var star: GraphicsContext.ResolvedImage = context.resolve(Image(systemName: "star.fill"))
    star.shading = .color(.orange)
    context.draw(star, at: CGPoint(x: points[5].x, y: points[5].y - 16))
  }

  private func drawFlower(in context: inout GraphicsContext, size: CGSize) {
    context.translateBy(x: size.width / 2, y: size.height / 2)
    context.opacity = 0.55
    for petal: Int in 0..<petals {
      let color: Color = Color(hue: Double(petal) / Double(petals), saturation: 0.75, brightness: 1)
      context.fill(Path(ellipseIn: CGRect(x: 6, y: -18, width: size.width / 2 - 8, height: 36)), with: .color(color))
      context.rotate(by: .degrees(360 / Double(petals)))
    }
  }
}
