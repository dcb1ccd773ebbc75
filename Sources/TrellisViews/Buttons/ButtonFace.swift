import Foundation
import TrellisCore

/// A button in one of the built-in styles.
struct ButtonFace<Label: View> {
  enum Kind {
    /// Bordered or borderless, as the look chooses.
    case automatic
    case bordered, prominent, borderless, plain, link
    /// Borderless, and as wide as the row of a list that it is.
    case row
  }

  let kind: Kind
  var role: ButtonRole? = nil
  var semantics: SemanticsNode.Role = .button
  let label: Label
  let action: @MainActor () -> Void
  @Environment(\.look) var look: Look
  @Environment(\.buttonSizing) var sizing: ButtonSizing
}

extension ButtonFace: View, BuiltInView {
  var body: some View {
    let isWide: Bool = sizing == .flexible && [.automatic, .bordered, .prominent].contains(kind)
    let drawn: any View = isWide ? look.styles.buttons.button(widened) : look.styles.buttons.button(self)
    return AnyMember(drawn)
  }

  private var widened: ButtonFace<AnyView> {
    let kind: ButtonFace<AnyView>.Kind =
      self.kind == .prominent ? .prominent : self.kind == .bordered ? .bordered : .automatic
    return ButtonFace<AnyView>(
      kind: kind, role: role, semantics: semantics, label: AnyView(HStack { label }.frame(maxWidth: .infinity)),
      action: action)
  }

  /// The label in its usual colour, filling the row of a list, a click on which then presses the button.
  @MainActor
  func wholeRow(in look: ControlLook) -> some View {
    HStack(spacing: look.gap) { label }.foregroundStyle(ink).frame(maxWidth: .infinity, alignment: .leading)
      .rowTraits { [action] traits in
        guard look.isEnabled else { return }
        traits.look.isButton = true
        traits.press = action
      }
  }

  /// The usual colour of the label, or of a prominent button's key.
  @MainActor var ink: AnyShapeStyle {
    if role == .destructive, kind != .plain { return AnyShapeStyle(.red) }
    return switch kind {
    case .automatic, .bordered, .plain: AnyShapeStyle(.foreground)
    case .prominent, .borderless, .row: AnyShapeStyle(.tint)
    case .link: AnyShapeStyle(.link)
    }
  }
}

extension ButtonFace {
  /// A button that is given no style.
  @MainActor
  static func automatic(role: ButtonRole?, label: Label, action: @escaping @MainActor () -> Void) -> some View {
    IfWholeRow {
      ButtonFace(kind: .row, role: role, label: label, action: action)
    } else: {
      ButtonFace(kind: .automatic, role: role, label: label, action: action)
    }
  }
}
