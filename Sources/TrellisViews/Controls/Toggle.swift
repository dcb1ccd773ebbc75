import Foundation
import TrellisCore

/// A control that is on or off.
public struct Toggle<Label: View> {
  @Binding private var isOn: Bool
  private let label: Label

  @Styles private var styles: Styles<ToggleStyleConfiguration>

  /// Creates a toggle with any view as its label.
  public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
    _isOn = isOn
    self.label = label()
  }
}

extension Toggle where Label == Text {
  /// Creates a toggle with a localized title.
  public init(_ titleKey: LocalizedStringKey, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Text(titleKey) }
  }

  /// Creates a toggle with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Text(title) }
  }
}

extension Toggle where Label == TrellisViews.Label<Text, Image> {
  /// Creates a toggle that has a symbol, with a localized title.
  public init(_ titleKey: LocalizedStringKey, systemImage: String, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Label(titleKey, systemImage: systemImage) }
  }

  /// Creates a toggle that has a symbol, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage: String, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Label(title, systemImage: systemImage) }
  }
}

extension Toggle where Label == ToggleStyleConfiguration.Label {
  /// Creates a toggle from the parts that a style is given.
  public init(_ configuration: ToggleStyleConfiguration) {
    self.init(isOn: configuration.$isOn) { configuration.label }
  }
}

extension Toggle: View, BuiltInView {
  public var body: some View {
    styles.view(for: ToggleStyleConfiguration(label: _StyledPart(label), isOn: $isOn)) {
      ToggleFace(kind: .automatic, label: label, isOn: $isOn)
    }
  }
}

/// A toggle in one of the built-in looks.
struct ToggleFace<Label: View> {
  enum Kind {
    /// A switch on a phone or in a row of a form or a list, and elsewhere a checkbox.
    case automatic
    case checkbox, `switch`, button
  }

  let kind: Kind
  let label: Label
  @Binding var isOn: Bool
  @Environment(\.hasTint) var hasTint: Bool
}

extension ToggleFace: View, BuiltInView {
  var body: some View {
    let (isOn, flip): (Bool, @MainActor () -> Void) = (isOn, { self.isOn.toggle() })
    Group {
      if kind == .button {
        ButtonFace(kind: isOn ? .prominent : .bordered, semantics: .toggle, label: label, action: flip)
      } else {
        Control(role: .toggle, action: flip) { phase, look in
          if kind == .checkbox || kind == .automatic && !look.isInRow && !look.isPhone {
            checkbox(isOn: isOn, phase, look)
            ControlLabel(label: label, gapEdge: .leading)
          } else {
            ControlLabel(label: label)
            if look.spreadsLabel, look.isPhone || Label.self != EmptyView.self { Spacer(minLength: 0) }
            lever(isOn: isOn, phase, look)
          }
        }
      }
    }
    .accessibilityValue(isOn ? "on" : "off")
  }

  @MainActor @ViewBuilder
  private func checkbox(isOn: Bool, _ phase: ControlPhase, _ look: ControlLook) -> some View {
    if look.isCells {
      Ornament(isOn ? "[x]" : "[ ]", isActive: isOn).bold(phase.isHovered)
    } else {
      ButtonBezel(fill: isOn ? AnyShapeStyle(.tint) : nil, isHovered: phase.isHovered, cornerRadius: 3.5)
        .overlay { if isOn { Polyline.tick.stroke(.white, style: Polyline.pen(width: 1.8 * look.scale)) } }
        .frame(width: look.scaled(14), height: look.scaled(14))
    }
  }

  @MainActor @ViewBuilder
  private func lever(isOn: Bool, _ phase: ControlPhase, _ look: ControlLook) -> some View {
    if look.isCells {
      Ornament(isOn ? "━━●" : "○──", isActive: isOn).bold(phase.isHovered)
    } else {
      let (on, off): (AnyShapeStyle, AnyShapeStyle) = (
        look.isPhone && !hasTint ? AnyShapeStyle(.green) : AnyShapeStyle(.tint),
        look.isPhone ? AnyShapeStyle(.fill) : AnyShapeStyle(Color.primary.opacity(0.16))
      )
      Capsule().fill(isOn ? on : off)
        .overlay(alignment: isOn ? .trailing : .leading) {
          Knob(isHovered: phase.isHovered).padding(look.metrics.leverInset)
        }
        .controlMotion(value: isOn)
        .frame(width: look.scaled(look.metrics.lever.width), height: look.scaled(look.metrics.lever.height))
        .overhangingRow(look)
    }
  }
}
