import Foundation
import TrellisCanvas
import TrellisCore

/// Joins GTK's input methods, which also make dead keys and Compose work, to the field that has the focus.
///
/// The pointers here are to local values, and to a string that GTK hands over.
@MainActor
final class InputMethod {
  /// The user's own method.
  private let general: Handle = GTK.imMulticontextNew()
  /// For secrets. It knows only dead keys and Compose, and tells no other process.
  private let simple: Handle = GTK.imSimpleNew()
  private let send: (InputEvent) -> Void
  private var field: TextInput? = nil
  private var isComposing: Bool = false
  /// Whether a dead key has gone to `simple`. From GTK 4.20, a Wayland desktop with no input method leaves them to apps.
  private var isFallingBack: Bool = false
  /// While a key is being filtered, the text that it has made.
  private var committed: String? = nil

  init(widget: Handle, send: @escaping (InputEvent) -> Void) {
    self.send = send
    for context: Handle in [general, simple] {
      GTK.imSetClientWidget(context, widget)
      context.onText("commit") { [weak self] in self?.commit($0) }
      context.on("preedit-changed") { [weak self] in self?.showPreedit() }
    }
  }

  isolated deinit {
    for context: Handle in [general, simple] {
      GTK.imSetClientWidget(context, nil)
      GLib.objectUnref(context)
    }
  }

  private var context: Handle? { field.map { $0.isSecure || isFallingBack ? simple : general } }

  /// Call with `nil` while the window does not have the keyboard.
  func follow(_ new: TextInput?) {
    guard new != field else { return }
    let isAnother: Bool = new?.identity != field?.identity || new?.isSecure != field?.isSecure
    if isAnother, let old: Handle = context {
      // What was half typed must not land in the next field.
      (field, isFallingBack) = (nil, false)
      GTK.imReset(old)
      GTK.imFocusOut(old)
      if exchange(&isComposing, with: false) { send(.text(.composing("", caret: 0))) }
    }
    field = new
    guard let context else { return }
    if isAnother { GTK.imFocusIn(context) }
    guard let caret: CGRect = new?.caret else { return }
    var area: GTK.Rectangle = GTK.Rectangle(caret)
    GTK.imSetCursorLocation(context, &area)
  }

  /// Ends what is being composed. Call it before a click moves the caret.
  func interrupt() {
    if isComposing, let context { GTK.imReset(context) }
  }

  /// Returns whether the method has taken a key. One that only types its own character is left to go on as a key.
  func takes(_ event: Handle?, key: KeyEquivalent?, startsSequence: Bool = false) -> Bool {
    if !isComposing { isFallingBack = false }
    if filter(event, key: key) { return true }
    guard startsSequence, context == general else { return false }
    isFallingBack = true
    return filter(event, key: key)
  }

  private func filter(_ event: Handle?, key: KeyEquivalent?) -> Bool {
    guard let context, let event else { return false }
    let wasComposing: Bool = isComposing
    committed = ""
    let isTaken: Bool = GTK.imFilterKeypress(context, event) != 0
    guard let text: String = committed.take(), !text.isEmpty else { return isTaken }
    if isTaken, !wasComposing, !isComposing, text == key.map({ String($0.character) }) { return false }
    commit(text)
    return isTaken
  }

  private func commit(_ text: String) {
    guard committed == nil else {
      committed = committed.map { $0 + text }
      return
    }
    guard field != nil else { return }
    send(.text(.typed(text)))
    // One key can end a syllable and begin the next.
    if isComposing { showPreedit() }
  }

  private func showPreedit() {
    guard let context else { return }
    var (pointer, caret): (Out<CChar>?, Int32) = (nil, 0)
    GTK.imGetPreedit(context, &pointer, nil, &caret)
    let text: String = pointer.map(String.init(taking:)) ?? ""
    isComposing = !text.isEmpty
    send(.text(.composing(text, caret: Int(caret))))
  }
}
