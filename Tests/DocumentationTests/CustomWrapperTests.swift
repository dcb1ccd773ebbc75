import SwiftUI
import Testing
import TrellisTesting

@propertyWrapper
struct Clamped: DynamicProperty {
  @State private var value: Int
  private let range: ClosedRange<Int>

  init(wrappedValue: Int, _ range: ClosedRange<Int>) {
    _value = State(initialValue: wrappedValue)
    self.range = range
  }

  var wrappedValue: Int {
    get { value }
    nonmutating set { value = min(max(newValue, range.lowerBound), range.upperBound) }
  }
}

/// The guide's copy of `Setting`. This file has no access to Trellis's internals, which proves that it needs none.
enum Guide {
  /// A value in the app's settings, of any codable type. It works in a view and outside one.
  @propertyWrapper
  public struct Setting<Value>: DynamicProperty {
    @Environment(\.defaultAppStorage) private var inheritedStore: UserDefaults
    private let namedStore: UserDefaults?
    private let key: SettingKey<Value>
    private let defaultValue: Value

    /// Creates a setting that has `defaultValue` while none is stored.
    public init(_ key: SettingKey<Value>, defaultValue: Value, store: UserDefaults? = nil) {
      self.key = key
      self.defaultValue = defaultValue
      namedStore = store
    }

    private var store: UserDefaults { namedStore ?? inheritedStore }

    /// The stored value, or the default.
    public var wrappedValue: Value {
      get { store[key] ?? defaultValue }
      nonmutating set { store[key] = newValue }
    }

    /// A binding to the value.
    public var projectedValue: Binding<Value> {
      Binding(get: { wrappedValue }, set: { wrappedValue = $0 })
        .identified(by: [ObjectIdentifier(store), key] as [AnyHashable])
    }

    /// Whether a value is stored.
    public var isSet: Bool { store.isSet(key) }

    /// Removes the stored value, so that the default applies.
    public func reset() {
      store[key] = nil
    }
  }
}

@MainActor @Suite struct CustomWrapperTests {
  @Test func theWrappersUpdateTheirView() throws {
    struct Sample: View {
      @Clamped(0...3) private var level: Int = 0
      @Guide.Setting(SettingKey("taps"), defaultValue: 0) private var taps: Int

      var body: some View {
        Button("level \(level)") { level += 10 }
        Button("taps \(taps)") { taps += 1 }
      }
    }
    let host: TestHost = TestHost(Sample())
    try host.tap("level 0")
    try host.tap("taps 0")
    #expect(host.texts == ["level 3", "taps 1"])
  }

  @Test func theGuideShowsTheRealSetting() throws {
    let root: URL = URL(filePath: #filePath).appending(path: "../../..").standardized
    let guide: String = try String(contentsOf: root.appending(path: "docs/custom-wrappers.md"), encoding: .utf8)
    let block: String = guide.components(separatedBy: "```swift\n")[2].components(separatedBy: "```")[0]
    let source: URL = root.appending(path: "Sources/TrellisSettings/Wrappers/Setting.swift")
    #expect(try String(contentsOf: source, encoding: .utf8).contains(block))
  }
}
