import Foundation
import TrellisCore

/// Pickers on flat keys. One that opens a menu shows its value bare, before a pair of arrows.
struct PhonePickers {
  private static let wellPadding: CGSize = CGSize(width: 11, height: 6.5)
}

extension PhonePickers: PickerDrawing {
  func well(around content: some View, isHovered: Bool, in look: ControlLook) -> any View {
    HStack(spacing: look.gap) { content }
      .padding(look.scaledPadding(Self.wellPadding))
      .background { RoundedRectangle(cornerRadius: 8).fill(.flatKey) }
  }

  func popUp(showing value: some View, isProminent: Bool, isHovered: Bool, in look: ControlLook) -> any View {
    HStack(spacing: 5) {
      value
      VStack(spacing: -2) {
        Polyline.down.rotation(.degrees(180)).stroke(style: Polyline.pen(width: 1.6))
        Polyline.down.stroke(style: Polyline.pen(width: 1.6))
      }
      .frame(width: 11, height: 17)
    }
    .foregroundStyle(isProminent ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.secondary))
    .padding(look.isInRow ? EdgeInsets() : look.scaledPadding(Self.wellPadding))
  }

  func strip(of segments: some View) -> any View {
    HStack(spacing: 0) { segments }.lineLimit(1).font(.footnote.weight(.medium))
      .padding(2).background(.flatKey, in: .rect(cornerRadius: 9))
  }

  func segmentPadding(in look: ControlLook) -> CGFloat { 4 }

  func segmentBackground(isChosen: Bool, isHovered: Bool) -> any View {
    isChosen ? PhoneSegment() : CommonParts.idleSegment(isHovered: isHovered)
  }

  func colorWell(_ color: Color, isHovered: Bool, in look: ControlLook) -> any View {
    Circle().fill(color).padding(4).background { Circle().strokeBorder(.tertiary, lineWidth: 2) }
      .frame(width: 28, height: 28).overhangingRow(look)
  }

  func swatch(_ color: Color) -> any View { CommonParts.swatch(color) }
}

private struct PhoneSegment: View, BuiltInView {
  @Environment(\.colorScheme) private var scheme: ColorScheme

  var body: some View {
    RoundedRectangle(cornerRadius: 7).fill(Color(white: scheme == .dark ? 0.39 : 1))
      .strokeBorder(Color(white: 0, opacity: 0.06))
  }
}
