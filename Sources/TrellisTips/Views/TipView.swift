import SwiftUI

/// Shows a tip among other views while it is available, and takes no room otherwise.
public struct TipView: View {
  private let tip: (any Tip)?
  private let isPresented: Binding<Bool>?
  private let arrowEdge: Edge?
  private let action: @MainActor (Tips.Action) -> Void
  @Environment(\.tipLook) private var look: TipLook

  public init(
    _ tip: (any Tip)?, isPresented: Binding<Bool>? = nil, arrowEdge: Edge? = nil,
    action: @escaping @MainActor (Tips.Action) -> Void = { _ in }
  ) {
    self.tip = tip
    self.isPresented = isPresented
    self.arrowEdge = arrowEdge
    self.action = action
  }

  public var body: some View {
    if let tip, tip.shouldDisplay, isPresented?.wrappedValue != false {
      TipContent(tip: tip, action: action)
        .onDisappear { if !tip.shouldDisplay { isPresented?.wrappedValue = false } }
        .padding(arrowEdge.map(Edge.Set.init) ?? [], TipBubble.arrowLength)
        .background(
          look.background ?? AnyShapeStyle(.quaternary), in: TipBubble(radius: look.radius, arrowEdge: arrowEdge))
    }
  }
}

/// A rounded box, with an arrow in the middle of one edge.
private struct TipBubble: Shape {
  static let arrowLength: CGFloat = 8

  let radius: CGFloat
  let arrowEdge: Edge?

  func path(in rect: CGRect) -> Path {
    guard let arrowEdge else { return Path(roundedRect: rect, cornerRadius: radius) }
    let x: CGFloat = arrowEdge == .leading ? -1 : arrowEdge == .trailing ? 1 : 0
    let y: CGFloat = arrowEdge == .top ? -1 : arrowEdge == .bottom ? 1 : 0
    let (dx, dy): (CGFloat, CGFloat) = (x * Self.arrowLength, y * Self.arrowLength)
    let box: CGRect = rect.insetBy(dx: abs(dx) / 2, dy: abs(dy) / 2).offsetBy(dx: -dx / 2, dy: -dy / 2)
    let base: CGPoint = CGPoint(x: box.midX + x * box.width / 2, y: box.midY + y * box.height / 2)
    var path: Path = Path(roundedRect: box, cornerRadius: radius)
    path.addLines([
      CGPoint(x: base.x + dy, y: base.y + dx), CGPoint(x: base.x + dx, y: base.y + dy),
      CGPoint(x: base.x - dy, y: base.y - dx),
    ])
    path.closeSubpath()
    return path
  }
}
