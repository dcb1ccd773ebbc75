import SwiftUI

struct AnimationPage: View {
  private static let curves: [(name: String, animation: Animation)] = [
    ("linear", .linear(duration: 0.8)), ("easeInOut", .easeInOut(duration: 0.8)), ("default", .default),
    ("bouncy", .bouncy(extraBounce: 0.2)),
  ]

  @State private var isAcross: Bool = false
  @State private var seeds: [Int] = [1, 2, 3]
  @State private var cheers: Int = 0

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Exhibit(title: "Curves and springs") {
        ForEach(Self.curves, id: \.name) { curve in
          HStack {
            Text(curve.name).frame(width: 80, alignment: .leading)
            Circle().fill(isAcross ? .orange : .blue).frame(width: 16, height: 16)
              .frame(maxWidth: 320, alignment: isAcross ? .trailing : .leading)
              .animation(curve.animation, value: isAcross)
          }
        }
        Button("Go") { isAcross.toggle() }
      }
      Exhibit(title: "Transitions") {
        HStack {
          Button("Add") { withAnimation { seeds.insert((seeds.max() ?? 0) + 1, at: seeds.count / 2) } }.disabled(
            seeds.count > 6)
          Button("Remove") { withAnimation { seeds = Array(seeds.dropFirst()) } }
          Button("Shuffle") { withAnimation(.bouncy) { seeds.shuffle() } }
          Text("\(seeds.count) seeds").contentTransition(.numericText(value: Double(seeds.count)))
        }
        HStack {
          ForEach(seeds, id: \.self) { seed in
            Text("\(seed)").foregroundStyle(.black).frame(width: 40, height: 48).background(.green).softened()
              .transition(.asymmetric(insertion: .scale, removal: .move(edge: .bottom)).combined(with: .opacity))
          }
        }
        .frame(height: 48)
      }
      Exhibit(title: "Phases, keyframes and timelines") {
        HStack(spacing: 16) {
          Button("Cheer") { cheers += 1 }
          Text("Hurrah").phaseAnimator([0, 24, -8], trigger: cheers) {
            $0.offset(x: $1)
          } animation: { _ in
            .snappy(duration: 0.2)
          }
          Image(systemName: "star.fill").foregroundStyle(.yellow).padding(.leading, 24)
            .keyframeAnimator(initialValue: 1.0, trigger: cheers) {
              $0.scaleEffect($1)
            } keyframes: { _ in
              CubicKeyframe(2.5, duration: 0.25)
              SpringKeyframe(1, spring: .bouncy)
            }
          TimelineView(.periodic(from: .now, by: 1)) {
            Text($0.date.formatted(date: .omitted, time: .standard)).monospacedDigit()
          }
        }
      }
    }
  }
}
