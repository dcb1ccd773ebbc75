import SwiftUI

/// 3,000 points of stripes, red and blue by turns, which says how far it is scrolled.
struct Stripes: View {
  var body: some View {
    ScrollView {
      VStack(spacing: 0) {
        ForEach(0..<50) { Color(red: Double(1 - $0 % 2), green: 0, blue: Double($0 % 2)).frame(height: 60) }
      }
      .onGeometryChange(for: CGFloat.self, of: { 0 - $0.frame(in: .global).minY }, action: { say("offset \($0)") })
    }
  }
}

/// Turns green once each kind of deferred work has run, one after another, with no input to wake the app.
struct Work: View {
  @State private var isDone: Bool = false

  var body: some View {
    Color(red: isDone ? 0 : 1, green: isDone ? 1 : 0, blue: 0).task {
      try? await Task.sleep(for: .milliseconds(300))
      await withCheckedContinuation { next in DispatchQueue.main.asyncAfter(deadline: .now() + 0.1) { next.resume() } }
      await withCheckedContinuation { next in
        _ = Timer.scheduledTimer(withTimeInterval: 0.1, repeats: false) { _ in next.resume() }
      }
      let values: some Publisher<Int, Never> = Just(1).delay(for: 0.1, scheduler: DispatchQueue.global())
      for await _ in values.receive(on: RunLoop.main).values {}
      await Task.detached { [isDone = $isDone] in isDone.wrappedValue = true }.value
    }
  }
}

/// Shows a new number as often as it can, and says so.
struct Frames: View {
  @State private var count: Int = 0

  var body: some View {
    Text("Frame \(count)").onChange(of: count, initial: true) {
      say("frame \(count)")
      DispatchQueue.main.async { count += 1 }
    }
  }
}
