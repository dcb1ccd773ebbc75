import Foundation
import Observation
import TrellisCore

/// Where the views of a desktop's window meet the desktop. A terminal and a test have none.
@MainActor @Observable
package final class NativeWindow {
  package enum Button: String, Sendable {
    case close, minimize, maximize
  }

  package enum Command {
    case close, minimize, toggleMaximized, toggleFullScreen
    /// Hands the press that is going on to the window manager, which moves the window with it.
    case beginMove
    /// Presses a key, once the menu that asks for it has closed.
    case press(KeyEquivalent, EventModifiers)
    /// Closes the window without asking `shouldClose`.
    case closeUnasked
    case present, hide
    case setTitle(String)
    case resize(CGSize)
    case move(WindowPosition)
    case stack(WindowLevel)
  }

  /// Whether the window may have a header bar. That of an app for a phone keeps the desktop's own title bar.
  package let hasHeader: Bool
  /// Whether the header is the only title bar, and so must have the title and the window's buttons.
  package let drawsFrame: Bool
  package var leadingButtons: [Button] = []
  package var trailingButtons: [Button] = []
  package var title: String = ""
  /// The title with a document's edited mark.
  package var status: String? = nil
  package var isMaximized: Bool = false
  package var isFullScreen: Bool = false
  @ObservationIgnored package weak var host: (any NativeWindowHost)? = nil
  @ObservationIgnored package weak var link: HostLink? = nil
  @ObservationIgnored package var isVisible: Bool = true
  /// Hears that the window has become active or has stopped being so, or with `nil` that it is closing.
  @ObservationIgnored package var onActivity: (Bool?) -> Void = { _ in }
  /// Is asked when the user closes the window.
  @ObservationIgnored package var shouldClose: () -> Bool = { true }
  /// The `NSWindow` that stands for it, once the app has asked for one.
  @ObservationIgnored package var standIn: AnyObject? = nil
  @ObservationIgnored package var dropTarget: (any DropTarget)? = nil
  /// Opens a file as a document, in an app that has documents.
  @ObservationIgnored package var openDocument: ((URL) -> Void)? = nil
  /// The actions of `onOpenURL`, oldest first.
  @ObservationIgnored package var urlReceivers: [(id: ObjectIdentifier, receive: (URL) -> Void)] = []

  package init(hasHeader: Bool, drawsFrame: Bool) {
    self.hasHeader = hasHeader
    self.drawsFrame = drawsFrame
  }

  package var isActive: Bool { host?.isActive == true }

  package func perform(_ command: Command) { host?.perform(command) }

  package func canOpen(_ url: URL) -> Bool { !urlReceivers.isEmpty || url.isFileURL && openDocument != nil }

  /// Takes a file or a URL that a later launch has handed over.
  package func open(_ url: URL) {
    if url.isFileURL, let openDocument { return openDocument(url) }
    for receiver in urlReceivers { receiver.receive(url) }
  }
}

/// What views can ask of a desktop's window.
@MainActor
package protocol NativeWindowHost: AnyObject {
  /// False if the desktop's dialog would be of no use to this user.
  var hasFileDialog: Bool { get }
  var isActive: Bool { get }
  var isMinimized: Bool { get }
  /// All the app's windows, oldest first.
  var openWindows: [(title: String, isCurrent: Bool, present: () -> Void)] { get }

  func perform(_ command: NativeWindow.Command)
  /// Shows the desktop's dialog, and returns what takes it away unanswered. `finish` hears `nil` for Cancel.
  func chooseFiles(_ request: FileRequest, finish: @escaping @MainActor ([String]?) -> Void) -> () -> Void
  /// Turns the press that is going on into a drag that other apps can take. `parts` are by MIME type.
  func beginDrag(_ text: String?, with parts: [String: Data])
}

/// What a desktop's file dialog is to ask for.
package struct FileRequest: Equatable {
  package enum Kind: Equatable {
    case files(allowsMany: Bool)
    case folders(allowsMany: Bool)
    case destination(name: String)
  }

  package var kind: Kind
  package var title: String
  package var confirmation: String
  package var folder: String?
  /// Those of the files to show, or `nil` for all.
  package var extensions: [String]?

  package init(_ kind: Kind, title: String, confirmation: String, folder: String?, extensions: [String]?) {
    self.kind = kind
    self.title = title
    self.confirmation = confirmation
    self.folder = folder
    self.extensions = extensions
  }
}

/// Calls back once with what a drag or a clipboard has of a MIME type.
package typealias DataReader =
  @MainActor (_ mimeType: String, _ completion: @escaping @MainActor (Data?) -> Void) -> Void

/// Takes the drags that come from outside a window.
@MainActor
package protocol DropTarget: AnyObject {
  /// Starts to follow a drag, and calls back once it knows what is in it.
  func enter(reading read: @escaping DataReader, whenRead: @escaping @MainActor () -> Void)
  /// Returns whether a drop there would be taken.
  func move(to point: CGPoint) -> Bool
  func leave()
  /// Returns whether it was taken.
  func drop() -> Bool
}

extension EnvironmentValues {
  private enum NativeWindowKey: EnvironmentKey {
    static var defaultValue: NativeWindow? { nil }
  }

  package var nativeWindow: NativeWindow? {
    get { self[NativeWindowKey.self] }
    set { self[NativeWindowKey.self] = newValue }
  }

  private enum HasScreenReaderKey: EnvironmentKey {
    static var defaultValue: Bool { false }
  }

  /// Whether the desktop says that a screen reader is running.
  package var hasScreenReader: Bool {
    get { self[HasScreenReaderKey.self] }
    set { self[HasScreenReaderKey.self] = newValue }
  }
}
