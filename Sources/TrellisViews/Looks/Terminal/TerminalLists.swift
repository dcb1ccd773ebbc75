import Foundation
import TrellisCore

/// Rows with no lines or cards, which would each take a row of cells. Fills and the focus effect show their state.
struct TerminalLists {}

extension TerminalLists: ListDrawing {
  func backdrop(_ row: RowBackdrop) -> any View {
    let outline: UnevenRoundedRectangle = UnevenRoundedRectangle()
    let filled: (some View)? = fill(of: row).map { outline.fill($0) }
    // Most rows have no background, and this way spend no attribute on asking.
    guard let background: AnyView = row.state.look.background else { return filled }
    return Group {
      Color.clear.overlay(background).clipShape(outline)
      filled
    }
  }

  func hasFocusEffect(onCursorRow row: RowState) -> Bool { row.swipe == nil }

  func selectionMark(isSelected: Bool) -> any View { Ornament(isSelected ? "(•)" : "( )", isActive: isSelected) }

  func deleteMark() -> any View { Text(verbatim: "(−)").foregroundStyle(.red).fixedSize().decorative() }

  func moveHandle() -> any View { Ornament("≡") }

  func refreshBackground() -> any View { Rectangle().fill(.windowBackground) }

  @MainActor
  private func fill(of row: RowBackdrop) -> AnyShapeStyle? {
    if row.hasCursor, hasFocusEffect(onCursorRow: row.state) { return nil }
    return row.state.dropEdge == nil ? row.fill : row.activeFill
  }
}
