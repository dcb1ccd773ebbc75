import Foundation
import TrellisCore

extension View {
  /// Calls `action`, when the view first appears, with each URL on the command line. That is how a desktop hands one over.
  nonisolated public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View {
    modifier(URLReceiver(arguments: Array(CommandLine.arguments.dropFirst()), action: action))
  }
}

struct URLReceiver {
  let arguments: [String]
  let action: (URL) -> Void
  @Environment(\.windowStatus.isOldest) var isOldest: Bool
}

extension URLReceiver: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.onChange(of: 0, initial: true) {
      for url in arguments.filter({ $0.contains(":/") }).compactMap(URL.init(string:))
      where url.scheme != nil && isOldest { action(url) }
    }
  }
}
