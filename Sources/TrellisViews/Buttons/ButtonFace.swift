import Foundation
import TrellisCore

/// A button in one of the built-in looks.
struct ButtonFace<Label: View> {
  enum Kind {
    /// Bordered, or on a phone borderless.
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
  @Environment(\.theme.isPhone) var isPhone: Bool
}

extension ButtonFace: View, BuiltInView {
  var body: some View {
    if isPhone { PhoneButton(face: self) } else { control }
  }

  @MainActor private var control: some View {
    Control(role: semantics, action: action) { phase, look in
      if kind == .row {
        HStack(spacing: look.gap) { label }.foregroundStyle(ink).frame(maxWidth: .infinity, alignment: .leading)
          .rowTraits { if look.isEnabled { ($0.look.isButton, $0.press) = (true, action) } }
      } else if ![.automatic, .bordered, .prominent].contains(kind) {
        HStack(spacing: look.gap) { label }
          .foregroundStyle(ink)
          .underline(phase.isHovered && (kind == .link || look.isCells))
          .opacity(phase.isHovered && !look.isCells && kind != .link ? 0.7 : 1)
      } else if look.isCells {
        HStack(spacing: look.gap) {
          Ornament("[", isActive: phase.isHovered || kind == .prominent)
          label.foregroundStyle(ink).fontWeight(kind == .prominent ? .bold : nil)
          Ornament("]", isActive: phase.isHovered || kind == .prominent)
        }
      } else {
        let height: CGFloat = max(0, look.scaled(20) - 16) / 2
        HStack { label }
          .foregroundStyle(kind == .prominent ? AnyShapeStyle(.white) : ink)
          .padding(EdgeInsets(top: height, leading: look.scaled(8), bottom: height, trailing: look.scaled(8)))
          .background(ButtonBezel(fill: kind == .prominent ? ink : nil, isHovered: phase.isHovered, cornerRadius: nil))
      }
    }
  }

  @MainActor private var ink: AnyShapeStyle {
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
