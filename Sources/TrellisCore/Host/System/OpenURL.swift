import Foundation

/// Opens a URL, by default with the app that the system has for it.
@MainActor @preconcurrency
public struct OpenURLAction: Sendable {
  /// What a handler did with a URL.
  public struct Result: Sendable {
    fileprivate enum Outcome {
      case handled, discarded
      case system(URL?)
    }

    fileprivate let outcome: Outcome

    /// The handler opened it.
    public static let handled: Result = Result(outcome: .handled)
    /// The handler will not open it.
    public static let discarded: Result = Result(outcome: .discarded)
    /// The system should open it.
    public static let systemAction: Result = Result(outcome: .system(nil))

    /// The system should open another URL instead.
    public static func systemAction(_ url: URL) -> Result { Result(outcome: .system(url)) }
  }

  nonisolated(unsafe) fileprivate let handler: ((URL) -> Result)?
  fileprivate let link: HostLink?

  /// Creates an action to put in the environment, in place of the system's.
  public init(handler: @escaping (URL) -> Result) {
    self.init(handler: handler, link: nil)
  }

  nonisolated fileprivate init(handler: ((URL) -> Result)?, link: HostLink?) {
    self.handler = handler
    self.link = link
  }

  /// Opens `url`.
  public func callAsFunction(_ url: URL) {
    self(url) { _ in }
  }

  /// Opens `url`, and tells `completion` whether it was accepted.
  public func callAsFunction(_ url: URL, completion: @escaping (_ accepted: Bool) -> Void) {
    switch handler?(url).outcome ?? .system(nil) {
    case .handled: completion(true)
    case .discarded: completion(false)
    case .system(let other): completion(openWithSystem(other ?? url))
    }
  }

  private func openWithSystem(_ url: URL) -> Bool {
    guard let system: any HostSystem = link.system(for: "openURL") else { return false }
    do throws(SystemRefusal) {
      // A scheme starts with a letter, so no program can take the URL for an option.
      guard url.scheme?.first?.isLetter == true else { throw SystemRefusal("it has no scheme") }
      try system.open(url)
      return true
    } catch {
      link.report(
        "The URL \(Diagnostic.marking(url.absoluteString)) was not opened: \(error.reason).",
        hint: "A URL needs a scheme, such as https, and a desktop with an app for that scheme.")
      return false
    }
  }
}

extension EnvironmentValues {
  /// Opens a URL.
  public var openURL: OpenURLAction {
    get { OpenURLAction(handler: values[OpenURLAction.self, default: OpenURLAction?.none]?.handler, link: hostLink) }
    set { values[OpenURLAction.self, default: OpenURLAction?.none] = newValue }
  }
}
