import TrellisCore
import TrellisGraph

/// What one host's views held just before a secure field first had text. Nothing in it was made from that text, so a
/// value that is still the same in the same place can be shown.
struct Baseline {
  enum Place: Hashable {
    case property(view: Int, name: String)
    case attribute(AnyAttribute)
  }

  private(set) var values: [Place: String] = [:]
  /// The names of texts, by the identities of their elements.
  private(set) var texts: [Int: String] = [:]
  /// The views with numbers up to this were there already.
  private(set) var lastView: Int = 0
  /// The entries of the ring below this came earlier.
  private(set) var traceEnd: Int = 0
  /// The state that the first frame began with, and that has not changed since.
  private var initialState: [Place: String] = [:]

  /// One from which nothing can be shown.
  init() {}

  @MainActor
  init(of recorder: Recorder) {
    lastView = recorder.viewCount
    traceEnd = recorder.ring.total
    for record: ViewRecord in recorder.records.values { add(record) }
    for attribute: AnyAttribute in recorder.views?.graph.allAttributes ?? [] {
      guard let rule = attribute.rule as? any ElementRule, case let name = rule.elementName, name.contains("\"") else {
        continue
      }
      texts[rule.elementIdentity] = name
    }
  }

  /// Takes out what may have come from a secret that the app had before its field did.
  mutating func noteSecret(_ text: String, isTyped: Bool) {
    if isTyped {
      // The user may be typing a password that the app has stored.
      let quoted: String = text.debugDescription
      guard text.count >= 4, values.values.contains(where: { $0.contains(quoted) }) else { return }
    }
    // Nothing says since when the app has had it, so all that ever changed is suspect.
    let forms: SecretForms = SecretForms(of: text)
    let kept: [Place: String] = initialState.compactMapValues { value in
      ([value] + value.leadingFields.map(String.init)).first { !forms.areIn($0) }
    }
    self = Baseline()
    values = kept
    initialState = kept
  }

  @MainActor
  private mutating func add(_ record: ViewRecord) {
    let dependencies: [PropertyDependency] = record.body?.dependencies ?? []
    for case let attribute? in dependencies.map(\.attribute) where attribute.isAlive {
      values[.attribute(attribute)] = attribute.storedValue.map { ValueSample($0).text }
    }
    for property: ViewProperty in record.properties {
      let place: Place = .property(view: record.number, name: property.name)
      values[place] = property.text(among: dependencies)
      if record.isFromFirstFrame, case .state(let initial, let current?, _) = property.contents,
        ValueSample(initial) == ValueSample(current)
      {
        initialState[place] = values[place]
      }
    }
  }
}

extension String {
  /// For the description of a struct, each beginning of it that ends with a whole field, longest first.
  var leadingFields: [Substring] {
    let commas: [Index] = indices.filter { index in
      guard self[index...].hasPrefix(", ") else { return false }
      return self[index...].dropFirst(2).drop { $0.isLetter || $0.isNumber || $0 == "_" }.hasPrefix(": ")
    }
    return commas.reversed().map { self[..<$0] }
  }
}
