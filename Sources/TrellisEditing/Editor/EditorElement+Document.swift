import TrellisCore
import TrellisGraph

// The history, a composition, a formatted field's draft and a paste on its way all belong to one document.

extension EditorElement {
  /// Call when the editor has any of those for the present document.
  func rememberDocument(awaitingReply: Bool) {
    (watch ?? startWatching()).remember(awaitingReply: awaitingReply)
  }

  /// Drops them if the binding has gone on to another document.
  func followDocument(isDisturbed: Bool = false) {
    guard let watch, case let verdict = watch.check(isDisturbed: isDisturbed), verdict != .same else { return }
    model.forgetHistory()
    rich?.forgetHistory()
    guard verdict == .another || !watch.isRestless else { return }
    inputIdentity = services.nextSerial()
    view.value.document.dropDraft?()
    guard composition.take() != nil else { return }
    view.value.isComposing?.wrappedValue = false
    didChange()
  }

  /// It waits for the first edit, so that the other fields of a form cost nothing.
  private func startWatching() -> DocumentWatch {
    let document: Attribute<EditedDocument> = element.subgraph.rule { [view] in view.value.document }
    let watch: DocumentWatch = DocumentWatch(document, services: services)
    self.watch = watch
    let disturbance: Attribute<Int> = element.subgraph.observingRule(for: element.instance) {
      document.value
    } _: { [services] in
      _ = $0.snapshot
      return services.nextSerial()
    }
    var seen: Int = disturbance.value
    element.adjust(.viewport) {
      disturbance.value
    } _: { [unowned self] serial in
      followDocument(isDisturbed: exchange(&seen, with: serial) != serial)
    }
    return watch
  }
}
