import Foundation
import TrellisCore

extension View {
  /// Calls `action` with each URL and file that the app is started with, or that a later launch hands over to it.
  nonisolated public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View {
    modifier(URLReceiver(arguments: Array(CommandLine.arguments.dropFirst()), action: action))
  }
}

struct URLReceiver {
  let arguments: [String]
  let action: (URL) -> Void
  @State private var holder: ActionHolder = ActionHolder()
  @Environment(\.windowStatus.isOldest) private var isOldest: Bool
  @Environment(\.nativeWindow) private var window: NativeWindow?

  init(arguments: [String], action: @escaping (URL) -> Void) {
    self.arguments = arguments
    self.action = action
  }

  /// Has the view's newest action.
  private final class ActionHolder {
    var action: (URL) -> Void = { _ in }
  }
}

extension URLReceiver: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let id: ObjectIdentifier = ObjectIdentifier(holder)
    holder.action = action
    return
      content
      .onChange(of: 0, initial: true) { if isOldest { arguments.existingURLs.forEach(action) } }
      .onAppear { window?.urlReceivers.append((id, { [weak holder] in holder?.action($0) })) }
      .onDisappear { [window] in window?.urlReceivers.removeAll { $0.id == id } }
  }
}
