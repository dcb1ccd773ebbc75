import SwiftUI

/// The state of the row that the workloads change, and the proxy that they scroll with.
@MainActor private var changingValue: Binding<String>? = nil
@MainActor private var proxy: ScrollViewProxy? = nil

private struct Row: View {
  let index: Int
  @State private var value: String = "value 0"

  var body: some View {
    if index == 5 { changingValue = $value }
    return HStack {
      Text("Row \(index)")
      Text(value)
    }
  }
}

/// Rows with state and two texts, in a stack in a scroll view.
@MainActor
struct ListWorkloads {
  let count: Int
  let isLazy: Bool

  func show() -> Screen {
    let rows: some View = ForEach(0..<count, id: \.self) { Row(index: $0) }
    let screen: Screen = Screen(
      ScrollViewReader { reader in
        proxy = reader
        return ScrollView {
          if isLazy { LazyVStack(alignment: .leading) { rows } } else { VStack(alignment: .leading) { rows } }
        }
      })
    check(screen.words(onLine: 23) == "Row 23 value 0", screen.words(onLine: 23))
    return screen
  }

  /// The first in its process, so that it pays for reflection and type metadata too.
  func firstFrame() -> Double {
    var screen: Screen? = nil
    let seconds: Double = time { screen = show() }
    return withExtendedLifetime(screen) { seconds }
  }

  func change(height: Bool) -> (seconds: Double, visits: Int) {
    let screen: Screen = show()
    let (steps, before): (Int, Int) = (height ? 40 : 1000, screen.views.attributesVisited)
    let seconds: Double = median(of: steps) { step in
      changingValue?.wrappedValue = height && step % 2 == 1 ? "value 1\nmore" : "value \(step % 2)"
      screen.refresh()
    } verify: { step in
      let lastRow: Int = height ? 23 - step % 2 : 23
      check(screen.words(onLine: 5).hasSuffix("value \(step % 2)"), screen.words(onLine: 5))
      check(screen.words(onLine: 23) == "Row \(lastRow) value 0", screen.words(onLine: 23))
    }
    return (seconds, (screen.views.attributesVisited - before) / steps)
  }

  func scrollStep() -> Double {
    let screen: Screen = show()
    return median(of: 500) { _ in
      screen.views.send(.key(.downArrow, []))
      screen.refresh()
    } verify: {
      check(screen.words(onLine: 0) == "Row \($0) value 0", screen.words(onLine: 0))
    }
  }

  func jump() -> Double {
    let screen: Screen = show()
    func target(_ step: Int) -> Int { (count - 24) * (step * 37 % 100) / 100 }
    return median(of: 60) { step in
      proxy?.scrollTo(target(step), anchor: .top)
      screen.refresh()
    } verify: {
      check(screen.words(onLine: 0) == "Row \(target($0).formatted()) value 0", screen.words(onLine: 0))
    }
  }

  /// The growth of the heap, after a first list has paid for what is made once. `Driver/heap.c` must be preloaded.
  func bytes() -> Int {
    // Sound because that file defines the function with exactly this signature.
    guard let read = unsafeBitCast(dlsym(nil, "heap_bytes"), to: (@convention(c) () -> Int)?.self) else {
      fatalError("Run this through scripts/bench.")
    }
    let first: Screen = ListWorkloads(count: 24, isLazy: isLazy).show()
    let before: Int = read()
    return withExtendedLifetime((first, show())) { read() - before }
  }
}
