import SwiftUI

/// Every usual kind of work that never ends.
struct Loops: View {
  @State private var ticks: Int = 0
  @State private var isTurned: Bool = false
  private let timer: Publishers.Autoconnect<Timer.TimerPublisher> = Timer.publish(every: 0.1, on: .main, in: .common)
    .autoconnect()

  var body: some View {
    TimelineView(.periodic(from: .now, by: 3)) { _ in Text("Tick \(ticks)") }
      .opacity(isTurned ? 0.5 : 1)
      .onReceive(timer) { _ in ticks += 1 }
      .task {
        while true {
          try? await Task.sleep(for: .milliseconds(200))
          ticks += 1
        }
      }
      .task { try? await Task.sleep(for: .seconds(3600)) }
      .onAppear {
        withAnimation(.linear.repeatForever()) { isTurned = true }
        _ = Timer.scheduledTimer(withTimeInterval: 0.05, repeats: true) { _ in MainActor.assumeIsolated { ticks += 1 } }
        Task { await withUnsafeContinuation { (_: UnsafeContinuation<Void, Never>) in } }
        Task.detached { while true { try await Task.sleep(for: .milliseconds(.random(in: 50...150))) } }
        tickAgainAndAgain()
      }
  }

  private func tickAgainAndAgain() {
    ticks += 1
    DispatchQueue.main.asyncAfter(deadline: .now() + 0.3) { tickAgainAndAgain() }
  }
}
