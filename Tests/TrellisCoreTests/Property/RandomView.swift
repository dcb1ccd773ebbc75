import SwiftUI

private struct SlotZeroKey: EnvironmentKey {
  static let defaultValue: Int = -1
}

extension EnvironmentValues {
  fileprivate var slotZero: Int {
    get { self[SlotZeroKey.self] }
    set { self[SlotZeroKey.self] = newValue }
  }
}

struct RandomRoot: View {
  let tree: RandomTree
  let referee: Referee
  @State var model: RandomModel

  var body: some View {
    referee.binding = $model
    return RandomView(
      tree: tree, path: "", conditions: [], passedDown: model.numbers[1], referee: referee, model: $model
    )
    .environment(\.slotZero, model.numbers[0])
  }
}

/// Shows a node of a random tree. The model reaches it by three routes, which its body checks against each other.
private struct RandomView: View {
  /// Something that must be true of the model for a view to exist.
  enum Condition: Equatable {
    case remainder(slot: Int, modulus: Int, Int)
    case contains(slot: Int, Int)

    func holds(in model: RandomModel) -> Bool {
      switch self {
      case .remainder(let slot, let modulus, let remainder): model.numbers[slot] % modulus == remainder
      case .contains(let slot, let element): model.lists[slot].contains(element)
      }
    }
  }

  let tree: RandomTree
  /// Unique among the views of a host, and the same for the same identity.
  let path: String
  let conditions: [Condition]
  let passedDown: Int
  let referee: Referee
  @Binding var model: RandomModel
  @Environment(\.slotZero) private var slotZero: Int
  @State private var own: Int

  init(
    tree: RandomTree, path: String, conditions: [Condition], passedDown: Int, referee: Referee,
    model: Binding<RandomModel>
  ) {
    (self.tree, self.path, self.conditions, self.passedDown, self.referee) = (
      tree, path, conditions, passedDown, referee
    )
    _model = model
    _own = State(initialValue: referee.startsWithOwnValues ? referee.ownValues[path] ?? 0 : 0)
  }

  var body: some View {
    referee.bodiesRun.append(path)
    referee.ownBindings[path] = $own
    referee.existence[path] = { [conditions] model in conditions.allSatisfy { $0.holds(in: model) } }
    if !conditions.allSatisfy({ $0.holds(in: referee.model) }) { referee.faults.append("\(path) ran though removed") }
    if [slotZero, passedDown, own] != [
      referee.model.numbers[0], referee.model.numbers[1], referee.ownValues[path] ?? 0,
    ] {
      referee.faults.append("\(path) ran on inconsistent inputs: \([slotZero, passedDown, own])")
    }
    return Slot(node: self, own: own, number: $model.numbers[tree.slot], list: $model.lists[tree.slot])
  }

  func child(_ index: Int, _ step: String = "", if condition: Condition? = nil) -> RandomView {
    RandomView(
      tree: tree.children[index], path: "\(path)/\(index)\(step)",
      conditions: conditions + (condition.map { [$0] } ?? []),
      passedDown: passedDown, referee: referee, model: $model)
  }
}

/// Reads only its node's part of the model, so that a change reaches some views and not others.
private struct Slot: View {
  let node: RandomView
  let own: Int
  @Binding var number: Int
  @Binding var list: [Int]

  private var length: CGFloat { CGFloat(number * 17 + own * 5) }

  var body: some View {
    let referee: Referee = node.referee
    let path: String = node.path
    referee.bodiesRun.append(path + " slot")
    if number != referee.model.numbers[node.tree.slot] || !node.conditions.allSatisfy({ $0.holds(in: referee.model) }) {
      referee.faults.append("the slot of \(path) ran too early or though removed")
    }
    return
      content
      .onAppear { referee.appeared[path, default: 0] += 1 }
      .onDisappear { referee.appeared[path, default: 0] -= 1 }
  }

  private var content: AnyView {
    switch node.tree.kind {
    case .text: AnyView(Text(String(repeating: "ab ", count: number) + "\(own)"))
    case .color: AnyView(Color(white: Double(number + own) / 10))
    case .spacer: AnyView(Spacer(minLength: length))
    case .divider: AnyView(Divider())
    case .button: AnyView(Button("b\(number * own)") {})
    case .row: AnyView(HStack(alignment: own == 1 ? .top : .center, spacing: number == 0 ? nil : length) { all })
    case .column: AnyView(VStack(alignment: own == 1 ? .leading : .center, spacing: number < 3 ? nil : 2) { all })
    case .layers: AnyView(ZStack(alignment: number < 3 ? .center : .bottomLeading) { all })
    case .group: AnyView(Group { all }.padding(.leading, length))
    case .overlay: AnyView(ZStack { node.child(0) }.overlay(node.child(1), alignment: number < 3 ? .top : .trailing))
    case .background: AnyView(ZStack { node.child(0) }.background { node.child(1) })
    case .padding: AnyView(node.child(0).padding(length / 4))
    case .fixedFrame: AnyView(node.child(0).frame(width: length, height: number == 2 ? nil : 40))
    case .flexibleFrame: AnyView(node.child(0).frame(minWidth: length, maxHeight: number < 3 ? .infinity : 30))
    case .fixedSize: AnyView(node.child(0).fixedSize(horizontal: number < 3, vertical: own == 0))
    case .priority: AnyView(node.child(0).layoutPriority(Double(number - 2)))
    case .aspect: AnyView(node.child(0).aspectRatio(length / 20, contentMode: .fit))
    case .font: AnyView(node.child(0).font(.system(size: 8 + length / 8)).foregroundColor(own == 0 ? .red : .blue))
    case .mirrored: AnyView(node.child(0).environment(\.layoutDirection, number < 3 ? .leftToRight : .rightToLeft))
    case .custom: AnyView(node.child(0).modifier(Captioned(caption: "\(number)")))
    case .scroll:
      AnyView(ScrollView(number < 4 ? .vertical : .horizontal) { all }.defaultScrollAnchor(own == 0 ? nil : .center))
    // One line, which is always built. What else would be depends on a host's history: see `RandomScrollTests`.
    case .lazyGrid: AnyView(LazyVGrid(columns: Array(repeating: GridItem(), count: 3 + number % 2)) { rows })
    case .reader:
      AnyView(
        GeometryReader { node.child(0).padding(.top, $0.size.width / 9).offset(y: $0.frame(in: .global).minX / 7) })
    case .fitting: AnyView(ViewThatFits { all })
    case .anyLayout:
      AnyView((number < 3 ? AnyLayout(HStackLayout(alignment: .firstTextBaseline)) : AnyLayout(ZStackLayout())) { all })
    case .guide: AnyView(node.child(0).alignmentGuide(HorizontalAlignment.center) { [length] _ in length })
    case .offset: AnyView(node.child(0).offset(x: length, y: -3).transition(number < 3 ? .slide : .scale))
    case .clipped: AnyView(node.child(0).frame(maxWidth: length).clipped())
    case .inset:
      AnyView(
        ZStack { node.child(0).background(.red) }.safeAreaInset(edge: number < 3 ? .top : .bottom) { node.child(1) })
    case .front: AnyView(node.child(0).zIndex(Double(number - 2)))
    case .grid:
      AnyView(
        Grid(alignment: own == 1 ? .leadingFirstTextBaseline : .center, horizontalSpacing: number < 3 ? nil : 2) {
          GridRow(alignment: number == 1 ? .top : nil) { rows }
          node.child(1)
          GridRow { node.child(2).gridCellColumns(1 + number % 3) }
        })
    case .gridRow: AnyView(GridRow { all }.gridColumnAlignment(number < 3 ? .leading : .trailing))
    case .gridCell: AnyView(node.child(0).gridCellAnchor(.bottom).gridCellUnsizedAxes(number < 3 ? .horizontal : []))
    case .lines: AnyView(node.child(0).lineLimit(1 + number % 3, reservesSpace: own == 1).minimumScaleFactor(0.7))
    case .paragraph:
      AnyView(
        node.child(0).lineSpacing(length / 8).truncationMode(own == 0 ? .head : .middle)
          .multilineTextAlignment(TextAlignment.allCases[number % 3]))
    case .conditional, .optional, .forEach, .id: AnyView(dynamic)
    case .erased: number % 2 == 0 ? AnyView(branch(0, of: 2)) : AnyView(branch(1, of: 2).padding(1))
    }
  }

  @ViewBuilder private var all: some View {
    node.child(0)
    node.child(1)
    node.child(2)
  }

  @ViewBuilder private var dynamic: some View {
    switch (node.tree.kind, number % 3) {
    case (.conditional, 0): branch(0, of: 3)
    case (.conditional, 1): branch(1, of: 3)
    case (.conditional, _): branch(2, of: 3)
    case (.optional, _): if number % 2 == 1 { branch(1, of: 2) }
    case (.forEach, _): ForEach(list, id: \.self, content: row)
    default: VStack { branch(number % 2, of: 2) }.id(number % 2).padding(1)
    }
  }

  private var rows: some View {
    ForEach(list, id: \.self) { element in ZStack { row(element) } }
  }

  private func row(_ element: Int) -> RandomView {
    node.child(0, "#\(element)", if: .contains(slot: node.tree.slot, element))
  }

  private func branch(_ index: Int, of count: Int) -> RandomView {
    node.child(index, if: .remainder(slot: node.tree.slot, modulus: count, index))
  }
}

private struct Captioned: ViewModifier {
  let caption: String

  func body(content: Content) -> some View {
    VStack {
      content
      Text(caption)
    }
  }
}
