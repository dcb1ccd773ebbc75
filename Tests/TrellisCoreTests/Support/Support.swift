import SwiftUI
import TrellisGraph
import TrellisTesting

/// A rectangle of a fixed size that tests can find by name.
func box(_ name: String, _ width: CGFloat? = nil, _ height: CGFloat? = 10) -> some View {
  Color.red.frame(width: width, height: height).accessibilityIdentifier(name)
}

func rect(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
  CGRect(x: x, y: y, width: width, height: height)
}

/// Shows views in a 300 by 200 window.
@MainActor
func show(theme: TestHost.Theme = .desktop, tracing: Bool = true, @ViewBuilder _ content: () -> some View) -> TestHost {
  TestHost(content(), size: CGSize(width: 300, height: 200), theme: theme, tracing: tracing)
}

extension TestHost {
  func frames(_ queries: String...) throws -> [CGRect] { try queries.map(frame(of:)) }
  func widths(_ queries: String...) throws -> [CGFloat] { try queries.map { try frame(of: $0).width } }
  func size(of query: String) throws -> CGSize { try frame(of: query).size }

  /// A view gets an attribute for its drawing only once that has changed, so the number of those depends on the past.
  var attributesOtherThanDrawings: Int { viewGraph.graph.allAttributes.count { $0.valueType != DisplayList.self } }

  var items: [DisplayItem] { viewGraph.completeDisplayList.items() }
  var runs: [TextRun] {
    items.flatMap { item -> [TextRun] in
      if case .text(let layout) = item.content { layout.lines.flatMap(\.runs) } else { [] }
    }
  }
}

/// Collects what happened, in order.
@MainActor
final class Log {
  var entries: [String] = []

  func add(_ entry: String) {
    entries.append(entry)
  }

  /// Returns the entries since the last call.
  func take() -> [String] {
    defer { entries = [] }
    return entries
  }
}

/// Lets a test change the state of a `Driven` view from outside.
@MainActor
final class Driver<Value> {
  fileprivate let initial: Value
  fileprivate(set) var binding: Binding<Value>! = nil

  init(_ initial: Value) {
    self.initial = initial
  }

  var value: Value {
    get { binding.wrappedValue }
    set { binding.wrappedValue = newValue }
  }

  func set(_ value: Value, in host: TestHost) {
    self.value = value
    host.update()
  }
}

/// Shows content for the value of a `State`, which its driver can change.
struct Driven<Value, Content: View>: View {
  private let driver: Driver<Value>
  private let content: (Value) -> Content
  @State private var value: Value

  init(_ driver: Driver<Value>, @ViewBuilder content: @escaping (Value) -> Content) {
    self.driver = driver
    self.content = content
    _value = State(initialValue: driver.initial)
  }

  var body: some View {
    driver.binding = $value
    return content(value)
  }
}

/// Shows "name count", and adds one when tapped by name.
struct Counter: View {
  let name: String
  @State private var count: Int

  init(_ name: String, start: Int = 0) {
    self.name = name
    _count = State(initialValue: start)
  }

  var body: some View {
    Text("\(name) \(count)").onTapGesture { count += 1 }.accessibilityIdentifier(name)
  }
}

/// Counts its living instances, to catch leaks.
final class Tracked: Sendable {
  @MainActor
  final class Census {
    var count: Int = 0
  }

  private let census: Census

  @MainActor
  init(_ census: Census) {
    self.census = census
    census.count += 1
  }

  deinit {
    MainActor.assumeIsolated { [census] in census.count -= 1 }
  }
}

/// SplitMix64, so that a failure can be repeated from its seed.
struct SeededGenerator: RandomNumberGenerator {
  static let seeds: Range<UInt64> = 0..<(ProcessInfo.processInfo.environment["TRELLIS_LONG_TESTS"] == nil ? 60 : 1500)

  var state: UInt64

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var value: UInt64 = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    value = (value ^ value >> 27) &* 0x94D0_49BB_1331_11EB
    return value ^ value >> 31
  }
}

extension TestHost {
  /// Makes a change from outside, and returns how many bodies it ran.
  func bodies(after change: () -> Void) -> Int {
    change()
    update()
    return lastUpdate.bodiesRun
  }
}
