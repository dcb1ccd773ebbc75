import Foundation
import TrellisCore

/// An alert or a confirmation dialog.
struct Dialog<Actions: View, Message: View> {
  @Binding var isPresented: Bool
  let title: Text?
  var alwaysCancels: Bool = false
  var isActionSheet: Bool = false
  let actions: Actions
  let message: Message
  var icon: Image? = nil
}

extension Dialog: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.floating(LayerStyle(.modal, at: .window) {}) {
      if isPresented { DialogFace(dialog: self).presented(while: $isPresented).controlTransition(.opacity) }
    }
  }
}

private struct DialogChoice {
  let token: Token
  let role: ButtonRole?
  let choose: @MainActor () -> Void
}

/// Tells one view from all others, for as long as the state that holds it lasts.
final class Token: Hashable, Sendable {
  static func == (first: Token, second: Token) -> Bool { first === second }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

private struct DialogFace<Actions: View, Message: View> {
  let dialog: Dialog<Actions, Message>
  @State var posts: [Post<DialogChoice>] = []
  @Environment(\.dialogExtras) var extras: DialogExtras
  @Environment(\.controlLook) var look: ControlLook
}

extension DialogFace: View, BuiltInView {
  var body: some View {
    let choices: [DialogChoice] = posts.map(\.value)
    let cancel: DialogChoice? = choices.first { $0.role == .cancel }
    let usual: DialogChoice? = choices.first { $0.role == nil }
    let needsCancel: Bool = cancel == nil && (dialog.alwaysCancels || choices.contains { $0.role == .destructive })
    let close: @MainActor () -> Void = { [isPresented = dialog.$isPresented] in isPresented.wrappedValue = false }
    let buttons: some View = Group {
      dialog.actions.modifier(
        StyleSetter(styling: DialogStyling(board: $posts, usual: usual?.token, isPresented: dialog.$isPresented)))
      if needsCancel || choices.isEmpty {
        DialogButton(
          role: needsCancel ? .cancel : nil, isUsual: !needsCancel,
          label: Text(needsCancel ? .own("Cancel") : .own("OK")),
          choose: close)
      }
    }
    ZStack {
      AnyView(
        look.styles.presentations.dialog(extras.applied(to: dialog), buttons: buttons, cancel: cancel?.choose ?? close))
    }
    .onShortcut(.cancelAction, perform: cancel?.choose ?? close)
    .onShortcut(
      usual != nil || choices.count <= 1 && !needsCancel ? .defaultAction : nil,
      perform: (usual ?? cancel)?.choose ?? close)
  }
}

private struct DialogStyling {
  let board: Binding<[Post<DialogChoice>]>
  let usual: Token?
  /// Not a closure, which would differ each time, and have every button post again.
  let isPresented: Binding<Bool>
}

extension DialogStyling: Styling {
  nonisolated static var isOfContainer: Bool { true }

  func view(for button: PrimitiveButtonStyleConfiguration) -> some View {
    DialogAction(styling: self, button: button)
  }
}

private struct DialogAction: View, BuiltInView {
  let styling: DialogStyling
  let button: PrimitiveButtonStyleConfiguration
  @State private var token: Token = Token()
  @Environment(\.isEnabled) private var isEnabled: Bool

  var body: some View {
    // The action comes first, since it may read the item that dismissing clears.
    let choose: @MainActor () -> Void = { [isEnabled, action = button.action, isPresented = styling.isPresented] in
      guard isEnabled else { return }
      action()
      isPresented.wrappedValue = false
    }
    DialogButton(role: button.role, isUsual: styling.usual == token, label: button.label, choose: choose)
      .posting(DialogChoice(token: token, role: button.role, choose: choose), to: styling.board)
  }
}

struct DialogButton<Label: View>: View, BuiltInView {
  let role: ButtonRole?
  /// Whether Return presses it.
  let isUsual: Bool
  let label: Label
  let choose: @MainActor () -> Void
  @Environment(\.look) private var look: Look

  var body: some View {
    AnyMember(look.styles.presentations.dialogButton(self))
      .layoutValue(key: DialogButtons.Part.self, value: role == .cancel ? .cancel : .button)
  }
}
