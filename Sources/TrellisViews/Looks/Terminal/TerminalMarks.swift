import Foundation
import TrellisCore

/// Ticks and arrows of one character each.
struct TerminalMarks {}

extension TerminalMarks: MarkDrawing {
  func mark(_ kind: Mark.Kind?, direction: LayoutDirection, in look: ControlLook) -> any View {
    let character: String =
      switch kind {
      case nil: " "
      case .tick: "✓"
      case .down: "▾"
      case .onward: direction == .leftToRight ? "›" : "‹"
      case .back: direction == .leftToRight ? "‹" : "›"
      }
    return Text(character).fixedSize().decorative()
  }

  func disclosureArrow(_ heading: ArrowHeading, isHovered: Bool) -> any View {
    Ornament(arrow(heading, isLink: false), isActive: isHovered)
  }

  func rowArrow(_ heading: ArrowHeading, isLink: Bool) -> any View { Ornament(arrow(heading, isLink: isLink)) }

  func sortArrow(_ order: SortOrder) -> any View { Ornament(order == .forward ? "▴" : "▾", isActive: true) }

  private func arrow(_ heading: ArrowHeading, isLink: Bool) -> String {
    switch heading {
    case .down: "▾"
    case .left: isLink ? "‹" : "◂"
    case .right: isLink ? "›" : "▸"
    }
  }
}
