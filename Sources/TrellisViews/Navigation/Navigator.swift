import TrellisCore

/// One page of a stack, above its root.
enum PageID: Hashable {
  case value(AnyHashable, index: Int)
  case view(Token)

  var value: AnyHashable? { if case .value(let value, _) = self { value } else { nil } }

  static func == (first: PageID, second: PageID) -> Bool {
    switch (first, second) {
    case (.view(let token), .view(let other)): token == other
    // `AnyHashable` takes 1 and 1.0 to be equal, but they have different destinations.
    case (.value(let value, let index), .value(let other, let otherIndex)):
      index == otherIndex && value == other && type(of: value.base) == type(of: other.base)
    default: false
    }
  }
}

/// A page that is a view, and no value of the path.
struct PushedView {
  let token: Token
  /// How many values of the path lie under it.
  let depth: Int
  let content: AnyView
  /// Tells whoever pushed it that it has been popped.
  let didPop: @MainActor () -> Void
}

/// Makes the pages for the values of one type.
struct Destination {
  let type: ObjectIdentifier
  let content: (AnyHashable) -> AnyView?
}

/// The state of one stack, for the view that owns it.
struct NavigationState: DynamicProperty {
  @State private var path: NavigationPath = NavigationPath()
  @State private var views: [PushedView] = []
  @State private var destinations: [Post<Destination>] = []
  @State private var isRootReplaced: Bool = false
  @State private var choices: Int = 0

  func navigator(path given: Binding<NavigationPath>? = nil, valueType: (any Hashable.Type)? = nil) -> Navigator {
    Navigator(
      path: given ?? $path, views: $views, destinations: $destinations, isRootReplaced: $isRootReplaced,
      choices: $choices, valueType: valueType)
  }
}

/// Pushes and pops the pages of one stack.
struct Navigator {
  let path: Binding<NavigationPath>
  let views: Binding<[PushedView]>
  let destinations: Binding<[Post<Destination>]>
  /// Whether the first page came from the column before. It then stands in for the root, and has no way back.
  let isRootReplaced: Binding<Bool>
  /// Counts the choices made in the column before, at each of which the stacks in this column start again.
  let choices: Binding<Int>
  /// The type of the path's values, if it has only one.
  var valueType: (any Hashable.Type)? = nil
  /// True for the links of the column before the stack. They replace all its pages.
  var isBeside: Bool { !origin.isEmpty }
  /// The stack of that column. It is in an array because a struct cannot hold its own type.
  var origin: [Navigator] = []

  /// This stack, for the links in `column`.
  func beside(_ column: Navigator) -> Navigator {
    var navigator: Navigator = self
    navigator.origin = [column]
    return navigator
  }

  /// Why a value cannot be pushed, if it cannot.
  func obstacle(to value: AnyHashable) -> String? {
    func fits<Value: Hashable>(_ type: Value.Type) -> Bool { value.base is Value }
    let name: String = "\(type(of: value.base))"
    if let valueType, !fits(valueType) {
      return "A NavigationLink has a value of type \(name), but the path holds \(valueType)."
    }
    return destinationsByType[ObjectIdentifier(type(of: value.base))] == nil
      ? "There is no navigationDestination for \(name)." : nil
  }

  /// From the bottom up.
  var pages: [PageID] {
    let values: [AnyHashable] = path.wrappedValue.values
    let views: [Int: [PushedView]] = Dictionary(grouping: views.wrappedValue, by: \.depth)
    var pages: [PageID] = []
    for depth in 0...values.count {
      if depth > 0 { pages.append(.value(values[depth - 1], index: depth - 1)) }
      for view in views[depth] ?? [] { pages.append(.view(view.token)) }
    }
    return pages
  }

  /// Of several for one type, the one that was declared first.
  var destinationsByType: [ObjectIdentifier: Destination] {
    Dictionary(destinations.wrappedValue.map { ($0.value.type, $0.value) }) { first, _ in first }
  }

  @MainActor
  func push(_ value: AnyHashable) {
    prepareToPush()
    path.wrappedValue.values.append(value)
  }

  @MainActor
  func push(_ token: Token, content: AnyView, didPop: @escaping @MainActor () -> Void) {
    if let index = views.wrappedValue.firstIndex(where: { $0.token == token }) {
      views.wrappedValue[index] = PushedView(
        token: token, depth: views.wrappedValue[index].depth, content: content, didPop: didPop)
      return
    }
    prepareToPush()
    views.wrappedValue.append(
      PushedView(token: token, depth: path.wrappedValue.count, content: content, didPop: didPop))
  }

  @MainActor
  private func prepareToPush() {
    if isBeside { popAll() }
    if pages.isEmpty, isRootReplaced.wrappedValue != isBeside { isRootReplaced.wrappedValue = isBeside }
  }

  /// Answers a new selection in a list of the column before, whether the user or the app made it.
  @MainActor
  func follow(_ selection: ListSelection) {
    choices.wrappedValue += 1
    guard isRootReplaced.wrappedValue else { return popAll() }
    guard case .value(let shown, _) = pages.first, type(of: shown.base) == selection.type,
      !selection.snapshot().contains(shown)
    else { return }
    let new: Set<AnyHashable> = selection.get()
    if new.count == 1, let value = new.first, obstacle(to: value) == nil { push(value) } else { popAll() }
  }

  @MainActor
  func popAll() { pages.first.map(pop) }

  /// Pops a page, and those above it.
  @MainActor
  func pop(_ page: PageID) {
    let pages: [PageID] = pages
    guard let index = pages.firstIndex(of: page) else { return }
    let depth: Int = pages[..<index].count { if case .value = $0 { true } else { false } }
    if depth < path.wrappedValue.count { path.wrappedValue.removeLast(path.wrappedValue.count - depth) }
    let popped: Set<PageID> = Set(pages[index...])
    removeViews { popped.contains(.view($0.token)) }
  }

  @MainActor
  func removeViews(where isRemoved: (PushedView) -> Bool) {
    let removed: [PushedView] = views.wrappedValue.filter(isRemoved)
    guard !removed.isEmpty else { return }
    views.wrappedValue.removeAll(where: isRemoved)
    for view in removed { view.didPop() }
  }
}

extension EnvironmentValues {
  private enum NavigatorKey: EnvironmentKey {
    static var defaultValue: Navigator? { nil }
  }

  private enum ChoicesKey: EnvironmentKey {
    static let defaultValue: Int = 0
  }

  /// The `choices` of the split view's column that the view is in.
  var columnChoices: Int {
    get { self[ChoicesKey.self] }
    set { self[ChoicesKey.self] = newValue }
  }

  /// Where the view's links go.
  var navigator: Navigator? {
    get { self[NavigatorKey.self] }
    set { self[NavigatorKey.self] = newValue }
  }
}
