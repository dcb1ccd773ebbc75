import SwiftUI

// These go wrong when their parent gives them a new number.

/// Each new value of the view brings a new object, so what was added is lost.
struct MadeAfresh: View {
  let count: Int
  @ObservedObject private var tally: Tally = Tally()

  init(count: Int) {
    self.count = count
  }

  var body: some View { counter(count + tally.count) { tally.count += 1 } }
}

struct MadeAfreshMended: View {
  let count: Int
  @StateObject private var tally: Tally = Tally()

  init(count: Int) {
    self.count = count
  }

  var body: some View { counter(count + tally.count) { tally.count += 1 } }
}

/// Its `==` leaves out something that the body shows.
struct CustomEquals: View, Equatable {
  let id: Int = 1
  let count: Int

  nonisolated static func == (first: CustomEquals, second: CustomEquals) -> Bool { first.id == second.id }

  var body: some View { Text("\(count)") }
}

struct CustomEqualsMended: View, Equatable {
  let id: Int = 1
  let count: Int

  var body: some View { Text("\(count)") }
}

/// The number is only the first value of some state.
struct InitialValue: View {
  @State var count: Int

  var body: some View { Text("\(count)") }
}

struct InitialValueMended: View {
  let count: Int

  var body: some View { Text("\(count)") }
}
