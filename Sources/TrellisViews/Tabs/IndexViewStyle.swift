import TrellisCore

/// A look for the dots of a tab view's pages.
public protocol IndexViewStyle {
  var _hasBackground: Bool { get }
}

/// Shows dots, with or without a capsule behind them.
public struct PageIndexViewStyle: IndexViewStyle {
  /// Whether there is a capsule. Only `always` shows one.
  public enum BackgroundDisplayMode: Sendable {
    case automatic, interactive, always, never
  }

  public let _hasBackground: Bool

  public init(backgroundDisplayMode: BackgroundDisplayMode = .automatic) {
    _hasBackground = backgroundDisplayMode == .always
  }
}

extension IndexViewStyle where Self == PageIndexViewStyle {
  public static var page: Self { Self() }

  public static func page(backgroundDisplayMode: PageIndexViewStyle.BackgroundDisplayMode) -> Self {
    Self(backgroundDisplayMode: backgroundDisplayMode)
  }
}

extension View {
  /// Sets the look of the dots of the paged tab views in this view.
  nonisolated public func indexViewStyle(_ style: some IndexViewStyle) -> some View {
    environment(\.hasIndexBackground, style._hasBackground)
  }
}

extension EnvironmentValues {
  private enum IndexBackgroundKey: EnvironmentKey {
    static let defaultValue: Bool = false
  }

  var hasIndexBackground: Bool {
    get { self[IndexBackgroundKey.self] }
    set { self[IndexBackgroundKey.self] = newValue }
  }
}
