import SwiftUI

// Apps style SwiftUI's bars and controls through UIKit. Here the look decides, so each attempt gives a diagnostic.

/// A setting of UIKit's look, which is kept and changes nothing.
@MainActor @propertyWrapper
public struct _Unstyled<Value> {
  public var wrappedValue: Value { didSet { reportUnstyled() } }

  public init(wrappedValue: Value) {
    self.wrappedValue = wrappedValue
  }
}

private func reportUnstyled() {
  reportUnsupported("Styling through UIKit's appearance()", "Use SwiftUI's `toolbarBackground`, `tint` and the like.")
}

/// How a bar's background looks.
@MainActor @preconcurrency
open class UIBarAppearance: NSObject {
  public var backgroundColor: UIColor? = nil
  public var backgroundEffect: UIBlurEffect? = nil
  public var backgroundImage: UIImage? = nil
  public var shadowColor: UIColor? = nil
  public var shadowImage: UIImage? = nil

  public override init() {}

  public func configureWithDefaultBackground() { backgroundColor = nil }
  public func configureWithOpaqueBackground() { backgroundColor = .systemBackground }
  public func configureWithTransparentBackground() { backgroundColor = .clear }
}

/// How a navigation bar looks.
public final class UINavigationBarAppearance: UIBarAppearance {
  public var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
  public var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
}

/// How a tab bar looks.
public final class UITabBarAppearance: UIBarAppearance {
  public let stackedLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
}

/// How a tab looks.
@MainActor @preconcurrency
public final class UITabBarItemAppearance {
  public final class State {
    public var iconColor: UIColor? = nil
    public var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
  }

  public let normal: State = State()
  public let selected: State = State()
}

/// Stands in for UIKit's navigation bar.
@MainActor @preconcurrency
public final class UINavigationBar {
  private static let shared: UINavigationBar = UINavigationBar()

  @_Unstyled public var standardAppearance: UINavigationBarAppearance = UINavigationBarAppearance()
  @_Unstyled public var compactAppearance: UINavigationBarAppearance? = nil
  @_Unstyled public var scrollEdgeAppearance: UINavigationBarAppearance? = nil
  @_Unstyled public var titleTextAttributes: [NSAttributedString.Key: Any]? = nil
  @_Unstyled public var largeTitleTextAttributes: [NSAttributedString.Key: Any]? = nil
  @_Unstyled public var tintColor: UIColor! = .tintColor
  @_Unstyled public var barTintColor: UIColor? = nil
  @_Unstyled public var backgroundColor: UIColor? = nil
  @_Unstyled public var shadowImage: UIImage? = nil
  @_Unstyled public var isTranslucent: Bool = true

  public static func appearance() -> UINavigationBar { shared }
}

extension UITabBar {
  public var standardAppearance: UITabBarAppearance {
    get { UITabBarAppearance() }
    set { reportUnstyled() }
  }

  public var scrollEdgeAppearance: UITabBarAppearance? {
    get { nil }
    set { reportUnstyled() }
  }

  public var backgroundColor: UIColor? {
    get { nil }
    set { reportUnstyled() }
  }

  public var barTintColor: UIColor? {
    get { nil }
    set { reportUnstyled() }
  }

  public var unselectedItemTintColor: UIColor? {
    get { nil }
    set { reportUnstyled() }
  }
}

/// Stands in for the dots under UIKit's pages.
@MainActor @preconcurrency
public final class UIPageControl {
  private static let shared: UIPageControl = UIPageControl()

  @_Unstyled public var currentPageIndicatorTintColor: UIColor? = nil
  @_Unstyled public var pageIndicatorTintColor: UIColor? = nil

  public static func appearance() -> UIPageControl { shared }
}

/// Stands in for UIKit's segmented control.
@MainActor @preconcurrency
public final class UISegmentedControl {
  private static let shared: UISegmentedControl = UISegmentedControl()

  @_Unstyled public var selectedSegmentTintColor: UIColor? = nil
  @_Unstyled public var backgroundColor: UIColor? = nil

  public static func appearance() -> UISegmentedControl { shared }

  public func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State) {
    reportUnstyled()
  }
}

extension UIControl {
  public enum State: Sendable {
    case normal, highlighted, disabled, selected
  }
}

extension UITextView {
  /// A text view that is never shown. Apps clear its background, which `scrollContentBackground` does here.
  public static func appearance() -> UITextView {
    reportUnstyled()
    return UITextView()
  }
}
