import SwiftUI

final class Tally: ObservableObject {
  @Published var count: Int = 0
}

/// The property does not announce its changes.
struct NotPublished: View {
  final class Basket: ObservableObject {
    var count: Int = 0
  }

  @StateObject private var basket: Basket = Basket()

  var body: some View { counter(basket.count) { basket.count += 1 } }
}

struct NotPublishedMended: View {
  @StateObject private var tally: Tally = Tally()

  var body: some View { counter(tally.count) { tally.count += 1 } }
}

/// The inner object announces its change, but the view observes only the outer one.
struct NestedObject: View {
  final class Shop: ObservableObject {
    @Published var tally: Tally = Tally()
  }

  @StateObject private var shop: Shop = Shop()

  var body: some View { counter(shop.tally.count) { shop.tally.count += 1 } }
}

struct NestedObjectMended: View {
  final class Shop: ObservableObject {
    let tally: Tally = Tally()
    private var forwarding: AnyCancellable? = nil

    init() {
      forwarding = tally.objectWillChange.sink { [weak self] in self?.objectWillChange.send() }
    }
  }

  @StateObject private var shop: Shop = Shop()

  var body: some View { counter(shop.tally.count) { shop.tally.count += 1 } }
}

/// Nothing subscribes to the object.
struct PlainProperty: View {
  let tally: Tally = Tally()

  var body: some View { counter(tally.count) { tally.count += 1 } }
}

struct PlainPropertyMended: View {
  @StateObject private var tally: Tally = Tally()

  var body: some View { counter(tally.count) { tally.count += 1 } }
}

@Observable
final class Score {
  var count: Int = 0
}

/// The body shows a copy that was taken once, outside it.
struct ReadOutside: View {
  @State private var score: Score = Score()
  @State private var shown: Int = 0

  var body: some View { counter(shown) { score.count += 1 }.onAppear { shown = score.count } }
}

struct ReadOutsideMended: View {
  @State private var score: Score = Score()

  var body: some View { counter(score.count) { score.count += 1 } }
}
