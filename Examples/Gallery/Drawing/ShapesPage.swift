import SwiftUI

struct ShapesPage: View {
  @State private var progress: CGFloat = 0.625

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Specimens(title: "Shapes") {
        Specimen("Rectangle") { Rectangle().fill(.red.gradient) }
        Specimen("Rounded") { RoundedRectangle(cornerRadius: 18).fill(.orange.gradient) }
        Specimen("Uneven") {
          UnevenRoundedRectangle(topLeadingRadius: 32, bottomTrailingRadius: 32).fill(.yellow.gradient)
        }
        Specimen("Circle") { Circle().fill(.green.gradient) }
        Specimen("Ellipse") { Ellipse().fill(.teal.gradient) }
        Specimen("Capsule") { Capsule().fill(.blue.gradient).frame(height: 48) }
      }
      Specimens(title: "Lines") {
        Specimen("border") { Text("Plain").frame(maxWidth: .infinity, maxHeight: .infinity).border(.secondary) }
        Specimen("strokeBorder") { RoundedRectangle(cornerRadius: 12).strokeBorder(.indigo, lineWidth: 3) }
        Specimen("Dashes") {
          RoundedRectangle(cornerRadius: 12).strokeBorder(.purple, style: StrokeStyle(lineWidth: 2, dash: [6, 4]))
        }
        Specimen("Both") { Circle().fill(.pink.quaternary).strokeBorder(.pink, lineWidth: 3) }
        Specimen("trim: click") { ring }
        Specimen("Curves") { Wave().stroke(.cyan, style: StrokeStyle(lineWidth: 4, lineCap: .round)).padding(4) }
      }
      Specimens(title: "Your own") {
        Specimen("Winding") { Star().fill(.orange.gradient) }
        Specimen("Even-odd") { Star().fill(.orange.gradient, style: FillStyle(eoFill: true)) }
        Specimen("Joins") { Star().stroke(.red, style: StrokeStyle(lineWidth: 4, lineJoin: .round)).padding(2) }
        Specimen("Arcs") {
          ZStack {
            Wedge(start: -90, end: 50).fill(.blue)
            Wedge(start: 50, end: 170).fill(.mint)
            Wedge(start: 170, end: 270).fill(.indigo)
          }
        }
        Specimen("rotation") {
          ZStack {
            ForEach(0..<3) {
              Ellipse().scale(x: 0.64, y: 0.36).rotation(.degrees(Double($0) * 60)).fill(.purple.opacity(0.5))
            }
          }
        }
      }
    }
  }

  private var ring: some View {
    ZStack {
      Circle().stroke(.green.quaternary, lineWidth: 8)
      Circle().trim(to: progress).stroke(.green, style: StrokeStyle(lineWidth: 8, lineCap: .round))
        .rotationEffect(.degrees(-90))
      Text("\(Int(progress * 100))%").bold()
    }
    .padding(4)
    .contentShape(.circle)
    .onTapGesture { progress = progress >= 1 ? 0.125 : progress + 0.125 }
  }
}

private struct Star: Shape {
  func path(in rect: CGRect) -> Path {
    let radius: CGFloat = min(rect.width, rect.height) * 0.54
    return Path { path in
      path.addLines(
        (0..<5).map { (index: Int) in
          let angle: CGFloat = CGFloat(index) * 0.8 * .pi
          return CGPoint(x: rect.midX + radius * sin(angle), y: rect.midY + radius * (0.1 - cos(angle)))
        })
      path.closeSubpath()
    }
  }
}

private struct Wave: Shape {
  func path(in rect: CGRect) -> Path {
    Path { path in
      path.move(to: CGPoint(x: rect.minX, y: rect.midY))
      path.addCurve(
        to: CGPoint(x: rect.maxX, y: rect.midY), control1: CGPoint(x: rect.midX, y: rect.minY - rect.height),
        control2: CGPoint(x: rect.midX, y: rect.maxY + rect.height))
    }
  }
}

private struct Wedge: Shape {
  let start: Double
  let end: Double

  func path(in rect: CGRect) -> Path {
    Path { path in
      let centre: CGPoint = CGPoint(x: rect.midX, y: rect.midY)
      path.move(to: centre)
      path.addArc(
        center: centre, radius: rect.height / 2, startAngle: .degrees(start), endAngle: .degrees(end), clockwise: false)
    }
  }
}
