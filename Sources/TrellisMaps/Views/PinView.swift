import SwiftUI

/// A marker or an annotation in its place, with its title below.
struct PinView: View {
  let feature: _MapFeature
  let viewport: Viewport
  let isSelected: Bool
  /// `nil` if it cannot be selected.
  let select: (() -> Void)?

  var body: some View {
    switch feature.kind {
    case .marker(let coordinate, let label, let hasIcon):
      pin(at: coordinate, anchor: .bottom, label: label) {
        Balloon(label: hasIcon ? label : nil, tint: feature.tint ?? AnyShapeStyle(.red), diameter: isSelected ? 44 : 28)
      }
    case .annotation(let coordinate, let anchor, let content, let label):
      pin(at: coordinate, anchor: anchor, label: label) { content }
    case .line, .area, .custom:
      EmptyView()
    }
  }

  private func pin(
    at coordinate: CLLocationCoordinate2D, anchor: UnitPoint, label: AnyView, @ViewBuilder content: () -> some View
  ) -> some View {
    PinLayout(place: viewport.place(coordinate), anchor: anchor) {
      VStack(spacing: 0, content: content)
      VStack(spacing: 0) {
        if feature.titles != .hidden { label.labelStyle(.titleOnly).font(.caption.weight(.semibold)) }
      }
    }
    .simultaneousGesture(TapGesture().onEnded { select?() }, isEnabled: select != nil)
  }
}

/// Fills the map, and puts its first view's anchor at a place, with the second view below.
private struct PinLayout: Layout {
  let place: CGPoint
  let anchor: UnitPoint

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    let size: CGSize = subviews[0].sizeThatFits(.unspecified)
    let origin: CGPoint = CGPoint(
      x: bounds.minX + place.x - size.width * anchor.x, y: bounds.minY + place.y - size.height * anchor.y)
    subviews[0].place(at: origin, proposal: .unspecified)
    subviews[1].place(
      at: CGPoint(x: origin.x + size.width / 2, y: origin.y + size.height + 2), anchor: .top, proposal: .unspecified)
  }
}

/// A disc with a tip at the bottom, which holds a label's icon or else a dot.
private struct Balloon: View {
  let label: AnyView?
  let tint: AnyShapeStyle
  let diameter: CGFloat

  var body: some View {
    ZStack(alignment: .top) {
      Path {
        $0.addLines(
          [CGPoint(x: 0.2, y: 0.85), CGPoint(x: 0.8, y: 0.85), CGPoint(x: 0.5, y: 1.25)].map {
            CGPoint(x: $0.x * diameter, y: $0.y * diameter)
          })
      }
      .fill(tint)
      Circle().fill(tint).frame(height: diameter).overlay { glyph.foregroundStyle(.white) }
    }
    .frame(width: diameter, height: diameter * 1.25)
    .accessibilityHidden(true)
  }

  @ViewBuilder private var glyph: some View {
    if let label {
      label.labelStyle(.iconOnly).font(.system(size: diameter * 0.45, weight: .semibold))
    } else {
      Circle().frame(width: diameter * 0.35)
    }
  }
}
