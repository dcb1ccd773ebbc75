import Foundation
import TrellisCore

/// A built-in button on a phone: its label in the tint, on a flat key if it has a border.
struct PhoneButton<Label: View> {
  let face: ButtonFace<Label>
  @Environment(\.hasForegroundStyle) var hasForegroundStyle: Bool
  @Environment(\.hasTint) var hasTint: Bool
  @Environment(\.controlSize) var size: ControlSize
  @Environment(\.buttonBorderShape) var shape: ButtonBorderShape
}

extension PhoneButton: View, BuiltInView {
  var body: some View {
    // Apps give disabled buttons colours of their own, so only the default ones fade.
    Control(role: face.semantics, isMarked: false, action: face.action) { phase, look in
      let label: some View = HStack { face.label }.foregroundStyle(ink(isEnabled: look.isEnabled))
      Group {
        switch face.kind {
        case .row:
          label.frame(maxWidth: .infinity, alignment: .leading)
            .rowTraits { [action = face.action] in if look.isEnabled { ($0.look.isButton, $0.press) = (true, action) } }
        case .bordered, .prominent: key(label, isEnabled: look.isEnabled)
        case .automatic, .borderless, .plain, .link: label
        }
      }
      .opacity(phase.isPressed ? 0.4 : face.kind == .plain ? look.opacity : 1)
    }
  }

  @MainActor
  private func key(_ label: some View, isEnabled: Bool) -> some View {
    let key: KeyMetrics = KeyMetrics(size)
    return label.transformEnvironment(\.font) { $0 = $0 ?? key.font }
      .padding(.horizontal, key.padding.width).padding(.vertical, key.padding.height)
      .background(fill(isEnabled: isEnabled), in: .rect(cornerRadius: shape.cornerRadius ?? key.cornerRadius))
  }

  private var tint: AnyShapeStyle { face.role == .destructive ? AnyShapeStyle(.red) : AnyShapeStyle(.tint) }

  private func ink(isEnabled: Bool) -> AnyShapeStyle {
    if hasForegroundStyle || face.kind == .plain { return AnyShapeStyle(.foreground) }
    if !isEnabled { return AnyShapeStyle(.placeholder) }
    return face.kind == .prominent ? AnyShapeStyle(.white) : tint
  }

  private func fill(isEnabled: Bool) -> AnyShapeStyle {
    if !isEnabled { return .flatKey }
    if face.kind == .prominent { return tint }
    return hasTint ? AnyShapeStyle(.tint.opacity(0.18)) : AnyShapeStyle(.fill.opacity(0.8))
  }
}

/// A bordered button of one size.
private struct KeyMetrics {
  let padding: CGSize
  let cornerRadius: CGFloat
  let font: Font

  init(_ size: ControlSize) {
    (padding, cornerRadius, font) =
      switch size {
      case .mini, .small: (CGSize(width: 10, height: 5), 14, .subheadline)
      case .regular: (CGSize(width: 12, height: 7), 8, .body)
      case .large, .extraLarge: (CGSize(width: 20, height: 15), 12, .body)
      }
  }
}
