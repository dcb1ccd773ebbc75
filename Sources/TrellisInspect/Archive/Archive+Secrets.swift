import TrellisCore

// A secret can be copied anywhere, so it is known by its value and not by the property that holds it. Nor can it be told
// while recording: the state may be sampled before its field appears. So it is taken out here, on the one way out.

extension Archive {
  /// Leaves out every value that has a piece of a secret in it.
  @MainActor
  mutating func hide(_ secrets: Secrets) {
    guard !secrets.isEmpty else { return }
    let censor: Censor = Censor(secrets: secrets)
    // Whatever an app makes of a secret as it is typed, it makes in these updates.
    let strict: Censor = Censor(secrets: secrets, hidesAllStrings: true)
    var isStrict: [Bool] = Array(repeating: false, count: steps.count)
    for index: Int in updates.indices {
      if updates[index].event == InputEvent.secretSummary {
        for step in steps(ofUpdate: index) { isStrict[step] = true }
      }
      updates[index].event = updates[index].event.map(censor.sentence)
    }
    for index: Int in steps.indices {
      let censor: Censor = isStrict[index] ? strict : censor
      steps[index].hide(with: censor)
      for write: Int in steps[index].writes ?? [] {
        writes[write].change = writes[write].change.map(censor.change)
        writes[write].cause = censor.sentence(writes[write].cause)
      }
    }
    for index: Int in views.indices { views[index].hide(with: censor) }
    for index: Int in attributes.indices {
      attributes[index].name = censor.sentence(attributes[index].name)
      attributes[index].value = attributes[index].value.map(censor.value)
    }
    for index: Int in elements.indices { elements[index].name = censor.sentence(elements[index].name) }
    for index: Int in display.indices { display[index].text = display[index].text.map(censor.string) }
    subgraphs = censor.sentence(subgraphs)
  }
}

extension Archive.Step {
  @MainActor
  fileprivate mutating func hide(with censor: Censor) {
    func hidden(_ trigger: Archive.Trigger) -> Archive.Trigger {
      Archive.Trigger(kind: trigger.kind, property: trigger.property, change: trigger.change.map(censor.change))
    }
    run = run.map { Archive.Run(view: $0.view, triggers: $0.triggers.map(hidden), seconds: $0.seconds) }
    preference = preference.map(hidden)
    identity = identity.map { old in
      Archive.Identity(
        summary: censor.value(old.summary), view: old.view,
        removed: old.removed.map { Archive.Identity.Removal(view: $0.view, state: $0.state.map(censor.value)) },
        removedCount: old.removedCount)
    }
  }
}

extension Archive.View {
  @MainActor
  fileprivate mutating func hide(with censor: Censor) {
    id = id.map(censor.value)
    properties = properties.map {
      Archive.Property(name: $0.name, wrapper: $0.wrapper, value: $0.value.map(censor.value))
    }
    for index: Int in findings.indices { findings[index].text = censor.value(findings[index].text) }
  }
}

@MainActor
private struct Censor {
  private static let mark: String = "‹secure›"

  let secrets: Secrets
  var hidesAllStrings: Bool = false

  /// For a string that is not in quotes.
  func string(_ text: String) -> String {
    let isCut: Bool = text.hasSuffix("…")
    return secrets.areRevealed(by: text.dropLast(isCut ? 1 : 0), isCut: isCut) ? Self.mark : text
  }

  /// For words of Trellis's own, with some strings in quotes.
  func sentence(_ text: String) -> String {
    guard text.utf8.contains(UInt8(ascii: "\"")) else { return text }
    var result: String = ""
    var (quoted, isEscaped): (String?, Bool) = (nil, false)
    func close(_ inside: String, with end: String) {
      let isHidden: Bool = hidesAllStrings && !inside.isEmpty || string(inside) != inside
      result += isHidden ? Self.mark : "\"" + inside + end
    }
    for scalar: Unicode.Scalar in text.unicodeScalars {
      if scalar == "\"", !isEscaped {
        if let inside: String = quoted.take() { close(inside, with: "\"") } else { quoted = "" }
      } else if quoted?.unicodeScalars.append(scalar) == nil {
        result.unicodeScalars.append(scalar)
      }
      isEscaped = scalar == "\\" && !isEscaped
    }
    if let quoted { close(quoted, with: "") }
    return result
  }

  /// For the description of a value, in which a URL or a number has no quotes.
  func value(_ text: String) -> String {
    // The space keeps a short number from counting as the beginning of a secret.
    let rest: String = sentence(text)
    return rest.split(separator: Self.mark).contains { secrets.areRevealed(by: " " + $0) } ? Self.mark : rest
  }

  func change(_ change: ValueChange) -> ValueChange {
    ValueChange(path: change.path, old: value(change.old), new: value(change.new))
  }
}
