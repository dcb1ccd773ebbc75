import SwiftUI

/// Makes an app's AppKit delegate, and tells it of the app's life.
@MainActor @preconcurrency @propertyWrapper
public struct NSApplicationDelegateAdaptor<DelegateType: NSObject & NSApplicationDelegate>: DynamicProperty {
  public let wrappedValue: DelegateType

  public init(_ delegateType: DelegateType.Type = DelegateType.self) {
    if let known: DelegateType = NSApp.delegate as? DelegateType {
      wrappedValue = known
      return
    }
    wrappedValue = _DelegateFactory.make(delegateType)
    NSApp.delegate = wrappedValue
    adopt(wrappedValue, launch: NSApp.tellDelegateOfLaunch)
  }
}

extension NSApplicationDelegateAdaptor where DelegateType: ObservableObject {
  public var projectedValue: ObservedObject<DelegateType>.Wrapper {
    ObservedObject(wrappedValue: wrappedValue).projectedValue
  }
}

/// Makes an app's UIKit delegate, and tells it of the app's life.
@MainActor @preconcurrency @propertyWrapper
public struct UIApplicationDelegateAdaptor<DelegateType: NSObject & UIApplicationDelegate>: DynamicProperty {
  public let wrappedValue: DelegateType

  public init(_ delegateType: DelegateType.Type = DelegateType.self) {
    if let known: DelegateType = UIApplication.shared.delegate as? DelegateType {
      wrappedValue = known
      return
    }
    wrappedValue = _DelegateFactory.make(delegateType)
    UIApplication.shared.delegate = wrappedValue
    adopt(wrappedValue, launch: UIApplication.shared.tellDelegateOfLaunch)
  }
}

extension UIApplicationDelegateAdaptor where DelegateType: ObservableObject {
  public var projectedValue: ObservedObject<DelegateType>.Wrapper {
    ObservedObject(wrappedValue: wrappedValue).projectedValue
  }
}

/// As in SwiftUI, a delegate that can be observed is in every window's environment.
@MainActor
func supplyToViews<Delegate: AnyObject>(_ delegate: Delegate) {
  guard delegate is any ObservableObject || delegate is any Observable else { return }
  AppHooks.prepare = { [earlier = AppHooks.prepare] values in
    earlier(&values)
    values.supply(delegate)
  }
}

@MainActor
private func adopt(_ delegate: some NSObject, launch: @escaping () -> Void) {
  supplyToViews(delegate)
  AppHooks.launch.append(launch)
  // A test makes its app with no `main`.
  DispatchQueue.main.async { AppHooks.finishLaunching() }
}

extension NotificationCenter {
  /// For the notifications that hosts post, which come on the main thread.
  @MainActor
  func follow(_ name: Notification.Name, _ action: @escaping @MainActor (Notification) -> Void) {
    _ = addObserver(forName: name, object: nil, queue: nil) { notification in
      nonisolated(unsafe) let notification: Notification = notification
      MainActor.assumeIsolated { action(notification) }
    }
  }
}
