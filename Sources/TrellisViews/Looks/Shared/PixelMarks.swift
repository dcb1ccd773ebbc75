import Foundation
import TrellisCore

/// Ticks and arrows that are drawn as lines.
struct PixelMarks {
  let tickSide: CGFloat
  let arrowSide: CGFloat
  let lineWidth: CGFloat
}

extension PixelMarks: MarkDrawing {
  func mark(_ kind: Mark.Kind?, direction: LayoutDirection, in look: ControlLook) -> any View {
    let line: Polyline? =
      switch kind {
      case nil: nil
      case .tick: .tick
      case .down: .down
      case .onward: direction == .leftToRight ? .right : .left
      case .back: direction == .leftToRight ? .left : .right
      }
    let side: CGFloat = look.scaled(kind == .tick ? tickSide : arrowSide)
    return ZStack { line?.stroke(style: Polyline.pen(width: lineWidth)) }.frame(width: side, height: side)
      // The arrow has been chosen for the direction, and a shape would mirror it again.
      .environment(\.layoutDirection, .leftToRight)
  }

  func disclosureArrow(_ heading: ArrowHeading, isHovered: Bool) -> any View {
    arrow(heading).stroke(isHovered ? .primary : .secondary, style: Polyline.pen(width: 1.6))
      .frame(width: 12, height: 12)
  }

  func rowArrow(_ heading: ArrowHeading, isLink: Bool) -> any View {
    arrow(heading).stroke(isLink ? .tertiary : .secondary, style: Polyline.pen(width: lineWidth))
      .frame(width: arrowSide + 2, height: arrowSide + 2)
  }

  func sortArrow(_ order: SortOrder) -> any View {
    Polyline.down.stroke(.tint, style: Polyline.pen(width: 1.6)).frame(width: 10, height: 10)
      .scaleEffect(y: order == .forward ? -1 : 1)
  }

  private func arrow(_ heading: ArrowHeading) -> Polyline {
    switch heading {
    case .down: .down
    case .left: .left
    case .right: .right
    }
  }
}
