import Foundation
import TrellisCore

/// Checkboxes and radio buttons on raised keys, and a switch whose knob slides in a capsule.
struct PixelToggles {
  let leverSize: CGSize
  /// Between the edge of a switch and its knob.
  let leverPadding: CGFloat
  /// Of a switch that is on, unless the app has set a tint.
  let onFill: AnyShapeStyle
  let offFill: AnyShapeStyle
  let knobEdgeOpacity: Double
}

extension PixelToggles: ToggleDrawing {
  func checkbox(isOn: Bool?, isHovered: Bool, in look: ControlLook) -> any View {
    ButtonBezel(fill: isOn != false ? AnyShapeStyle(.tint) : nil, isHovered: isHovered, cornerRadius: 3.5)
      .overlay {
        if isOn != false {
          (isOn == nil ? Polyline.dash : .tick).stroke(.white, style: Polyline.pen(width: 1.8 * look.scale))
        }
      }
      .frame(width: look.scaled(14), height: look.scaled(14))
  }

  func radioButton(isOn: Bool, isHovered: Bool, in look: ControlLook) -> any View {
    ButtonBezel(fill: isOn ? AnyShapeStyle(.tint) : nil, isHovered: isHovered, cornerRadius: look.scaled(7))
      .overlay { if isOn { Circle().fill(.white).padding(look.scaled(4)) } }
      .frame(width: look.scaled(14), height: look.scaled(14))
  }

  func lever(isOn: Bool, isHovered: Bool, hasTint: Bool, in look: ControlLook) -> any View {
    Capsule().fill(!isOn ? offFill : hasTint ? AnyShapeStyle(.tint) : onFill)
      .overlay(alignment: isOn ? .trailing : .leading) {
        Knob(edgeOpacity: knobEdgeOpacity, isHovered: isHovered).padding(leverPadding)
      }
      .controlMotion(value: isOn)
      .frame(width: look.scaled(leverSize.width), height: look.scaled(leverSize.height))
      .overhangingRow(look)
  }
}
