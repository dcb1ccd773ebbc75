import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct RandomListTests {
  private static let keys: [KeyEquivalent] = [
    .upArrow, .downArrow, .downArrow, .leftArrow, .rightArrow, .pageUp, .pageDown, .home, .end, .delete, .space,
    .return, .escape, .tab,
  ]

  /// Whatever happens, rows look selected exactly when they are, and only selected or pointed-at rows are deleted.
  @Test(arguments: themes)
  func theRowsAgreeWithTheData(theme: TestHost.Theme) {
    var dice: EditGenerator = EditGenerator(state: 8)
    let groups: Box<[[Int]]> = Box([Array(0..<4), Array(100..<160)])
    let (chosen, isOpen, mode): (Box<Set<Int>>, Box<Bool>, Box<EditMode>) = (Box([]), Box(true), Box(.inactive))
    let host: TestHost = show(theme) {
      List(selection: chosen.binding) {
        ForEach(0..<2) { group in
          Section("Group \(group)", isExpanded: group == 0 ? isOpen.binding : .constant(true)) {
            ForEach(groups.value[group], id: \.self) { Text(verbatim: "\($0)") }
              .onDelete { offsets in
                #expect(offsets.count == 1 || offsets.allSatisfy { chosen.value.contains(groups.value[group][$0]) })
                groups.value[group].remove(atOffsets: offsets)
              }
              .onMove { groups.value[group].move(fromOffsets: $0, toOffset: $1) }
          }
        }
      }
      .environment(\.editMode, mode.binding)
    }
    func point() -> CGPoint { CGPoint(x: .random(in: 0..<300, using: &dice), y: .random(in: -20..<210, using: &dice)) }
    func pick<Value>(_ values: [Value]) -> Value { values[.random(in: values.indices, using: &dice)] }
    for step: Int in 0..<60 {
      switch pick(Array(0..<10)) {
      case 0...3: host.press(pick(Self.keys), modifiers: pick([[], [], .shift, .option]))
      case 4...5: host.tap(at: point(), modifiers: pick([[], .shift, .control]))
      case 6: host.drag(from: point(), to: point())
      case 7: host.scroll(by: CGSize(width: 0, height: pick([-400, -48, 48, 400])))
      case 8: groups.value[pick([0, 1])].insert(1000 + step, at: 0)
      default: (mode.value, chosen.value) = (pick([.inactive, .inactive, .active]), [pick([1, 120, 999])])
      }
      host.update()
      let shown: [Int] = host.texts.compactMap { Int($0) }
      let all: [Int] = (isOpen.value ? groups.value[0] : []) + groups.value[1]
      #expect(shown.isEmpty || all.firstRange(of: shown) != nil, "Step \(step)")
      // A swiped row holds a button, and so has no label of its own.
      guard !host.texts.contains("Delete") else { continue }
      #expect(host.selectedRows.compactMap { Int($0) }.filter(shown.contains) == shown.filter(chosen.value.contains))
    }
    #expect(host.diagnostics.isEmpty)
  }
}
