import SwiftUI

/// The action changes one state, and the body shows another.
struct NeverRead: View {
  @State private var count: Int = 0
  @State private var shown: Int = 0

  var body: some View { counter(shown) { count += 1 } }
}

struct NeverReadMended: View {
  @State private var count: Int = 0

  var body: some View { counter(count) { count += 1 } }
}

/// The limit is the wrong way round, so the new value is the old one.
struct EqualValue: View {
  @State private var count: Int = 0

  var body: some View { counter(count) { count = min(count + 1, 0) } }
}

struct EqualValueMended: View {
  @State private var count: Int = 0

  var body: some View { counter(count) { count = max(count + 1, 0) } }
}

/// The closure captures the view as it is in `init`, before its state is attached.
struct UnattachedCopy: View {
  @State private var count: Int = 0
  private var add: @MainActor () -> Void = {}

  init() {
    add = { [self] in count += 1 }
  }

  var body: some View { counter(count, add: add) }
}

struct UnattachedCopyMended: View {
  @State private var count: Int = 0

  private func add() { count += 1 }

  var body: some View { counter(count, add: add) }
}

/// The wrapper holds a `State`, but is not a `DynamicProperty`.
struct NotDynamic: View {
  @propertyWrapper
  struct Capped {
    @State private var value: Int = 0

    var wrappedValue: Int {
      get { value }
      nonmutating set { value = min(newValue, 9) }
    }
  }

  @Capped private var count: Int

  var body: some View { counter(count) { count += 1 } }
}

struct NotDynamicMended: View {
  @propertyWrapper
  struct Capped: DynamicProperty {
    @State private var value: Int = 0

    var wrappedValue: Int {
      get { value }
      nonmutating set { value = min(newValue, 9) }
    }
  }

  @Capped private var count: Int

  var body: some View { counter(count) { count += 1 } }
}

/// The binding is a constant.
struct NoStorage: View {
  @Binding var count: Int

  var body: some View { counter(count) { count += 1 } }
}

/// Mends `NoStorage`, by giving it a binding to some state.
struct NoStorageOwner: View {
  @State private var count: Int = 0

  var body: some View { NoStorage(count: $count) }
}
