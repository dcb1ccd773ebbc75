import SwiftUI

// The views of docs/updates.md. Each changes when it is tapped.

struct Tally: View {
  @State private var count: Int = 0

  var body: some View {
    Text("\(count)").onTapGesture { count += 1 }
  }
}

struct Growing: View {
  @State private var width: CGFloat = 100

  var body: some View {
    Text("Hi").fixedSize().padding(4).frame(width: width).onTapGesture { width += 50 }
  }
}

extension EnvironmentValues {
  @Entry var level: Int = 0
}

struct Stage: View {
  @State private var level: Int = 0

  var body: some View {
    Middle().environment(\.level, level).onTapGesture { level += 1 }
  }
}

struct Middle: View {
  var body: some View { Badge() }
}

struct Badge: View {
  @Environment(\.level) private var level: Int

  var body: some View { Text("\(level)") }
}

struct Score: PreferenceKey {
  static let defaultValue: Int = 0
  static func reduce(value: inout Int, nextValue: () -> Int) { value += nextValue() }
}

struct Board: View {
  var body: some View {
    Player().overlayPreferenceValue(Score.self, alignment: .top) { Text("\($0)") }
  }
}

struct Player: View {
  @State private var points: Int = 0

  var body: some View {
    Color.blue.preference(key: Score.self, value: points).onTapGesture { points += 1 }
  }
}

struct Reveal: View {
  @State private var isOpen: Bool = false

  var body: some View {
    Color.blue.onTapGesture { isOpen = true }
    if isOpen { Detail() }
  }
}

struct Detail: View {
  var body: some View { Text("More") }
}
