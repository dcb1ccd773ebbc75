/// The values that a navigation stack shows, which may be of different types.
public struct NavigationPath: Equatable {
  var values: [AnyHashable] = []

  /// Creates an empty path.
  public init() {}

  /// Creates a path of some values.
  public init<Values: Sequence>(_ elements: Values) where Values.Element: Hashable {
    values = elements.map { AnyHashable($0) }
  }

  public var count: Int { values.count }
  public var isEmpty: Bool { values.isEmpty }

  /// Pushes a value.
  public mutating func append(_ value: some Hashable) {
    values.append(value)
  }

  /// Pops some values, or all if there are fewer.
  public mutating func removeLast(_ count: Int = 1) {
    values.removeLast(max(0, min(count, values.count)))
  }

  public static func == (first: NavigationPath, second: NavigationPath) -> Bool {
    // `AnyHashable` takes 1 and 1.0 to be equal, but they have different destinations.
    first.values.elementsEqual(second.values) { $0 == $1 && type(of: $0.base) == type(of: $1.base) }
  }
}

extension RangeReplaceableCollection where Element: Hashable {
  /// Leaves out what is of another type.
  var asNavigationPath: NavigationPath {
    get { NavigationPath(self) }
    set { self = Self(newValue.values.compactMap { $0.base as? Element }) }
  }
}
