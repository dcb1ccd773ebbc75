import TrellisCore
import UniformTypeIdentifiers

// These answer their keys while the focus is in the view, unless a field or an editor there takes the key first.

extension View {
  /// Puts some values on the clipboard for Ctrl-C.
  nonisolated public func copyable<Item: Transferable>(_ payload: @autoclosure @escaping () -> [Item]) -> some View {
    onCopyCommand { payload().map { NSItemProvider($0) } }
  }

  /// Puts the values that `action` takes away on the clipboard, for Ctrl-X.
  nonisolated public func cuttable<Item: Transferable>(
    for payloadType: Item.Type = Item.self, action: @escaping () -> [Item]
  ) -> some View {
    onCutCommand { action().map { NSItemProvider($0) } }
  }

  /// Calls `action` for Ctrl-V, with those of the clipboard's values that `validator` keeps.
  nonisolated public func pasteDestination<Item: Transferable>(
    for payloadType: Item.Type = Item.self, action: @escaping ([Item]) -> Void,
    validator: @escaping ([Item]) -> [Item] = { $0 }
  ) -> some View {
    let receiver: PasteReceiver = PasteReceiver(payloadType) { items in
      let valid: [Item] = validator(items)
      if !valid.isEmpty { action(valid) }
    }
    return modifier(Pasting(receiver: receiver))
  }

  /// Puts some items on the clipboard for Ctrl-C.
  nonisolated public func onCopyCommand(perform payloadAction: (() -> [NSItemProvider])?) -> some View {
    modifier(Copying(key: "c", payload: payloadAction))
  }

  /// Puts the items that `payloadAction` takes away on the clipboard, for Ctrl-X.
  nonisolated public func onCutCommand(perform payloadAction: (() -> [NSItemProvider])?) -> some View {
    modifier(Copying(key: "x", payload: payloadAction))
  }

  /// Calls `payloadAction` for Ctrl-V, with the clipboard's items of some types.
  nonisolated public func onPasteCommand(
    of supportedContentTypes: [UTType], perform payloadAction: @escaping ([NSItemProvider]) -> Void
  ) -> some View {
    modifier(Pasting(receiver: PasteReceiver(supportedContentTypes, action: payloadAction)))
  }

  /// Calls `payloadAction` for Ctrl-V, with what `validator` makes of the items of some types.
  nonisolated public func onPasteCommand<Payload>(
    of supportedContentTypes: [UTType], validator: @escaping ([NSItemProvider]) -> Payload?,
    perform payloadAction: @escaping (Payload) -> Void
  ) -> some View {
    onPasteCommand(of: supportedContentTypes) { validator($0).map(payloadAction) }
  }

  /// Calls `payloadAction` for Ctrl-V, with the clipboard's items of the types with some identifiers.
  @_disfavoredOverload
  nonisolated public func onPasteCommand(
    of supportedTypes: [String], perform payloadAction: @escaping ([NSItemProvider]) -> Void
  ) -> some View {
    modifier(Pasting(receiver: PasteReceiver(supportedTypes.contentTypes, action: payloadAction)))
  }

  /// Calls `payloadAction` for Ctrl-V, with what `validator` makes of the items of the types with some identifiers.
  @_disfavoredOverload
  nonisolated public func onPasteCommand<Payload>(
    of supportedTypes: [String], validator: @escaping ([NSItemProvider]) -> Payload?,
    perform payloadAction: @escaping (Payload) -> Void
  ) -> some View {
    onPasteCommand(of: supportedTypes.contentTypes) { validator($0).map(payloadAction) }
  }

  /// Calls `action` for the key of a standard command, such as `selectAll:`.
  nonisolated public func onCommand(_ selector: Selector, perform action: (() -> Void)?) -> some View {
    let keys: [String: KeyboardShortcut] = [
      "copy:": KeyboardShortcut("c"), "cut:": KeyboardShortcut("x"), "paste:": KeyboardShortcut("v"),
      "selectAll:": KeyboardShortcut("a"), "undo:": KeyboardShortcut("z"),
      "redo:": KeyboardShortcut("z", modifiers: [.command, .shift]),
      "delete:": KeyboardShortcut(.delete, modifiers: []),
      "cancelOperation:": .cancelAction, "insertNewline:": .defaultAction,
    ]
    let shortcut: KeyboardShortcut? = keys[selector.description]
    return onKey(shortcut) { action?() != nil }
      .reporting(
        shortcut == nil ? "No key sends the command \(selector.description), so its action is never called." : nil,
        hint: "The commands are \(keys.keys.sorted().joined(separator: " ")).")
  }

  /// Calls `action` for a shortcut while the focus is in the view. It returns whether it has dealt with the key.
  nonisolated func onKey(_ shortcut: KeyboardShortcut?, perform action: @escaping () -> Bool) -> some View {
    onKeyPress(phases: .down) { press in
      KeyboardShortcut(press.key, modifiers: press.modifiers).canonical == shortcut?.canonical && action()
        ? .handled : .ignored
    }
  }
}

private struct Copying {
  let key: KeyEquivalent
  let payload: (() -> [NSItemProvider])?
  @Environment(\.pasteboard) var pasteboard: Pasteboard
  @Environment(\.report) var report: Reporter
}

extension Copying: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.onKey(KeyboardShortcut(key)) {
      guard let providers: [NSItemProvider] = payload?(), !providers.isEmpty else { return false }
      pasteboard.copy(providers) { [report] in
        if let error: any Error = $0 { report(transferFailure: error, of: "copied") }
      }
      return true
    }
  }
}

private struct Pasting {
  let receiver: PasteReceiver
  @Environment(\.pasteboard) var pasteboard: Pasteboard
  @Environment(\.report) var report: Reporter
}

extension Pasting: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.onKey(KeyboardShortcut("v")) {
      receiver.paste(from: pasteboard, report: report)
      return true
    }
  }
}
