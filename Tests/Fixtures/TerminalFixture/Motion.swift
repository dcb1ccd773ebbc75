import SwiftUI

/// Counts to 100 in 0.6 seconds, and then says how many frames that took.
struct Motion: View {
  private struct Number: View, @MainActor Animatable {
    static var frames: Int = 0
    var animatableData: Double

    var body: some View {
      Self.frames += 1
      return Text("At \(Int(animatableData))")
    }
  }

  @State private var number: Double = 0
  @State private var verdict: String = "Start"
  @State private var keys: Int = 0

  var body: some View {
    Number(animatableData: number)
    Text("Keys \(keys)")
    Button(verdict) {
      withAnimation(.linear(duration: 0.6)) {
        number = 100
      } completion: {
        verdict = Number.frames <= 24 ? "Few frames" : "\(Number.frames) frames"
      }
    }
    .onKeyPress("x") {
      keys += 1
      return .handled
    }
  }
}
