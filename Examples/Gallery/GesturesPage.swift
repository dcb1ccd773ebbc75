import SwiftUI

struct GesturesPage: View {
  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Exhibit(title: "Clicks and holds") { Clicks() }
      Exhibit(title: "Drag, pinch or twist. Or Ctrl-wheel and Alt-wheel.") { Sticker() }.zIndex(1)
      Exhibit(title: "Drag and drop") { Baskets() }
    }
  }
}

private struct Clicks: View {
  @State private var last: String = "Click, double-click or hold"
  @State private var isHeld: Bool = false

  var body: some View {
    Text(last)
      .frame(width: 256, height: 48)
      .background(isHeld ? AnyShapeStyle(.tint.opacity(0.5)) : AnyShapeStyle(.fill))
      .softened()
      .onTapGesture(count: 2) { last = "A double click" }
      .onTapGesture { last = "A click at \(Int($0.x)), \(Int($0.y))" }
      .onLongPressGesture {
        last = "A long press"
      } onPressingChanged: { isPressing in
        withAnimation(.smooth(duration: isPressing ? 0.5 : 0.1)) { isHeld = isPressing }
      }
  }
}

private struct Sticker: View {
  @GestureState(resetTransaction: Transaction(animation: .bouncy)) private var shift: CGSize = .zero
  @GestureState(resetTransaction: Transaction(animation: .bouncy)) private var zoom: CGFloat = 1
  @GestureState(resetTransaction: Transaction(animation: .bouncy)) private var twist: Angle = .zero
  @State private var likes: Int = 0

  var body: some View {
    Button("Like \(likes)") { likes += 1 }
      .frame(width: 160, height: 80)
      .background(Color.orange.softened())
      .scaleEffect(zoom)
      .rotationEffect(twist)
      .offset(shift)
      .gesture(DragGesture().updating($shift) { drag, shift, _ in shift = drag.translation })
      .gesture(
        MagnifyGesture().updating($zoom) { pinch, zoom, _ in zoom = min(pinch.magnification, 4) }
          .simultaneously(with: RotateGesture().updating($twist) { turn, twist, _ in twist = turn.rotation }))
  }
}

private struct Baskets: View {
  @State private var baskets: [[String]] = [["Apple", "Banana", "Cherry"], ["Damson"]]
  @State private var targeted: Int? = nil

  var body: some View {
    HStack(spacing: 16) {
      ForEach(0..<2) { index in
        VStack {
          ForEach(baskets[index], id: \.self) { fruit in
            Text(fruit).frame(width: 96).roomy(3).background(Color.green.opacity(0.4).softened()).draggable(fruit)
          }
        }
        .roomy(8)
        .frame(minWidth: 128, minHeight: 64, maxHeight: .infinity, alignment: .top)
        .background(targeted == index ? AnyShapeStyle(.tint.opacity(0.3)) : AnyShapeStyle(.fill))
        .softened()
        .dropDestination(for: String.self) { fruits, _ in
          withAnimation { move(fruits, to: index) }
          return true
        } isTargeted: {
          targeted = $0 ? index : nil
        }
      }
    }
    .fixedSize()
  }

  private func move(_ fruits: [String], to index: Int) {
    baskets = baskets.map { $0.filter { !fruits.contains($0) } }
    baskets[index] += fruits
  }
}
