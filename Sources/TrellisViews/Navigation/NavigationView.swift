import TrellisCore

/// The older container for navigation. With one view it is a stack, and with two or three a split view.
public struct NavigationView<Content: View> {
  private let content: Content
  @Environment(\.stacksNavigationViews) private var isStack: Bool

  /// Creates the view.
  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }
}

extension NavigationView: View, BuiltInView {
  public var body: some View {
    let columns: [AnyView] = (content as? any ViewTuple)?.views ?? [AnyView(content)]
    if isStack || columns.count == 1 {
      NavigationStack { columns[0] }
    } else if columns.count == 2 {
      NavigationSplitView(sidebar: { columns[0] }, detail: { columns[1] })
    } else {
      NavigationSplitView(sidebar: { columns[0] }, content: { columns[1] }, detail: { columns[2] })
    }
  }
}

@MainActor
private protocol ViewTuple {
  var views: [AnyView]? { get }
}

extension TupleView: ViewTuple {
  fileprivate var views: [AnyView]? {
    let mirror: Mirror = Mirror(reflecting: value)
    return mirror.displayStyle == .tuple && !mirror.children.isEmpty
      ? mirror.children.compactMap { ($0.value as? any View).map { AnyView($0) } } : nil
  }
}

extension EnvironmentValues {
  private enum StackKey: EnvironmentKey {
    static let defaultValue: Bool = false
  }

  fileprivate var stacksNavigationViews: Bool {
    get { self[StackKey.self] }
    set { self[StackKey.self] = newValue }
  }
}

/// Whether a `NavigationView` has columns.
public protocol NavigationViewStyle {
  var _isStack: Bool { get }
}

extension View {
  /// Sets whether the `NavigationView`s in this view have columns.
  nonisolated public func navigationViewStyle(_ style: some NavigationViewStyle) -> some View {
    environment(\.stacksNavigationViews, style._isStack)
  }
}

/// Has a column for each view.
public struct DefaultNavigationViewStyle: NavigationViewStyle {
  public init() {}
  public var _isStack: Bool { false }
}

extension NavigationViewStyle where Self == DefaultNavigationViewStyle {
  public static var automatic: Self { Self() }
}

/// Shows only the first view, as the root of a stack.
public struct StackNavigationViewStyle: NavigationViewStyle {
  public init() {}
  public var _isStack: Bool { true }
}

extension NavigationViewStyle where Self == StackNavigationViewStyle {
  public static var stack: Self { Self() }
}

/// Has a column for each view.
public struct ColumnNavigationViewStyle: NavigationViewStyle {
  public init() {}
  public var _isStack: Bool { false }
}

extension NavigationViewStyle where Self == ColumnNavigationViewStyle {
  public static var columns: Self { Self() }
}

/// The older name of `ColumnNavigationViewStyle`.
public struct DoubleColumnNavigationViewStyle: NavigationViewStyle {
  public init() {}
  public var _isStack: Bool { false }
}
