import Foundation
import TrellisCore

/// A control that is on or off.
public struct Toggle<Label: View> {
  @ControlBinding private var isOn: Bool
  private let label: Label
  private var isMixed: Bool = false

  @Styles private var styles: Styles<ToggleStyleConfiguration>

  /// Creates a toggle with any view as its label.
  public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
    _isOn = ControlBinding(isOn)
    self.label = label()
  }

  /// Creates a toggle for several values at once. It is mixed while they differ, and a click then turns them all on.
  public init<Sources: RandomAccessCollection>(
    sources: Sources, isOn: KeyPath<Sources.Element, Binding<Bool>>, @ViewBuilder label: () -> Label
  ) {
    let all: [Binding<Bool>] = sources.map { $0[keyPath: isOn] }
    let joint: Binding<Bool> = Binding {
      !all.isEmpty && all.allSatisfy(\.wrappedValue)
    } set: {
      for binding: Binding<Bool> in all { binding.wrappedValue = $0 }
    }
    self.init(isOn: joint, label: label)
    isMixed = Set(all.map(\.wrappedValue)).count > 1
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
    isMixed = configuration.isMixed
  }
}

extension Toggle: View, BuiltInView {
  public var body: some View {
    styles.view(for: ToggleStyleConfiguration(label: _StyledPart(label), isOn: $isOn, isMixed: isMixed)) {
      ToggleFace(kind: .automatic, label: label, isOn: $isOn, isMixed: isMixed)
    }
  }
}

/// A toggle in one of the built-in styles.
struct ToggleFace<Label: View> {
  enum Kind {
    /// A switch in a row of a form, and elsewhere the look's choice.
    case automatic
    case checkbox, `switch`, button
  }

  let kind: Kind
  let label: Label
  @Binding var isOn: Bool
  var isMixed: Bool = false
  @Environment(\.hasTint) var hasTint: Bool
}

extension ToggleFace: View, BuiltInView {
  var body: some View {
    let isOn: Bool = isOn
    let flip: @MainActor () -> Void = { self.isOn.toggle() }
    Group {
      if kind == .button {
        ButtonFace(kind: isOn ? .prominent : .bordered, semantics: .toggle, label: label, action: flip)
      } else {
        Control(role: .toggle, action: flip) { phase, look in
          if kind == .checkbox
            || kind == .automatic && look.rowKind != .form && look.styles.automaticToggle == .checkbox
          {
            AnyView(look.styles.toggles.checkbox(isOn: isMixed ? nil : isOn, isHovered: phase.isHovered, in: look))
            ControlLabel(label: label, gapEdge: .leading)
          } else {
            ControlLabel(label: label)
            if look.spreadsLabel, look.behavior.controlsFillWidth || Label.self != EmptyView.self {
              Spacer(minLength: 0)
            }
            AnyView(look.styles.toggles.lever(isOn: isOn, isHovered: phase.isHovered, hasTint: hasTint, in: look))
          }
        }
      }
    }
    .semanticsState(isOn: isMixed ? nil : isOn)
  }
}
