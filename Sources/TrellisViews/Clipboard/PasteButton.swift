import TrellisCore
import UniformTypeIdentifiers

/// A button that reads items from the clipboard.
public struct PasteButton {
  private let receive: PasteReceiver
  @Environment(\.pasteboard) private var pasteboard: Pasteboard
  @Environment(\.report) private var report: Reporter

  /// Creates a button that calls `onPaste` if the clipboard has values of a type.
  public init<Item: Transferable>(payloadType: Item.Type, onPaste: @escaping ([Item]) -> Void) {
    receive = PasteReceiver(payloadType, action: onPaste)
  }

  /// Creates a button that calls `payloadAction` if the clipboard has items of some types.
  public init(supportedContentTypes: [UTType], payloadAction: @escaping ([NSItemProvider]) -> Void) {
    receive = PasteReceiver(supportedContentTypes, action: payloadAction)
  }

  /// Creates a button that calls `payloadAction` with what `validator` makes of the items of some types.
  public init<Payload>(
    supportedContentTypes: [UTType], validator: @escaping ([NSItemProvider]) -> Payload?,
    payloadAction: @escaping (Payload) -> Void
  ) {
    self.init(supportedContentTypes: supportedContentTypes) { validator($0).map(payloadAction) }
  }

  /// Creates a button that calls `payloadAction` if the clipboard has items of the types with some identifiers.
  public init(supportedTypes: [String], payloadAction: @escaping ([NSItemProvider]) -> Void) {
    self.init(supportedContentTypes: supportedTypes.contentTypes, payloadAction: payloadAction)
  }
}

extension PasteButton: View, BuiltInView {
  public var body: some View { Button(.own("Paste")) { receive.paste(from: pasteboard, report: report) } }
}

/// Takes those of the clipboard's items that it wants. With none, it does nothing.
struct PasteReceiver {
  private let take: @MainActor ([NSItemProvider], Reporter) -> Void

  init(_ types: [UTType], action: @escaping ([NSItemProvider]) -> Void) {
    nonisolated(unsafe) let action: ([NSItemProvider]) -> Void = action
    take = { providers, _ in
      let wanted: [NSItemProvider] = providers.filter { $0.suits(types) }
      if !wanted.isEmpty { action(wanted) }
    }
  }

  init<Item: Transferable>(_ type: Item.Type, action: @escaping ([Item]) -> Void) {
    nonisolated(unsafe) let action: ([Item]) -> Void = action
    take = { providers, report in
      providers.load(Item.self) { result in
        switch result {
        case .success(let items): if !items.isEmpty { action(items) }
        case .failure(let error): report(transferFailure: error, of: "pasted")
        }
      }
    }
  }

  @MainActor
  func paste(from pasteboard: Pasteboard, report: Reporter) { pasteboard.pasteItems { take($0, report) } }
}

extension Reporter {
  @MainActor
  func callAsFunction(transferFailure error: any Error, of participle: String) {
    self(
      "An item could not be \(participle): \(Diagnostic.marking("\(error)"))", hint: "Check its transferRepresentation."
    )
  }
}
