import TrellisCore
import TrellisGraph

/// What is known of one identity of a view. Once the view has gone it is only a name.
@MainActor
final class ViewRecord {
  /// What the last run of the body left, for comparing with what is there now.
  struct Evidence {
    struct Replacement {
      weak var old: AnyObject?
      weak var new: AnyObject?
      let type: String
      let lost: [(field: String, change: ValueChange)]
    }

    /// By property: the initial values of state that came too late.
    var ignoredInitialValues: [String: ValueChange] = [:]
    /// By property: the observed objects that were swapped for others.
    var replacements: [String: Replacement] = [:]
    var bindingReads: [String: (value: ValueSample, reread: () -> Any)] = [:]
  }

  nonisolated let number: Int
  nonisolated let facts: TypeFacts
  /// The nearest of the user's views around this one.
  nonisolated let parent: ViewRecord?
  let id: String?
  /// The view of Trellis's own, if any, that this one is a part of.
  private let control: ViewRecord?
  private let isControl: Bool
  /// Read by whichever thread changes an observable property.
  nonisolated let objects: Locked<[HeldObject]> = Locked([])
  /// The observable properties whose changes have reached a closure of the view, such as a row's, since its body ran.
  nonisolated let heard: Locked<Set<AnyKeyPath>> = Locked([])
  weak var body: (any InspectedBody)? = nil
  /// The view as its body last saw it.
  var value: Any? = nil
  var evidence: Evidence = Evidence()
  var runs: Int = 0
  var isFromFirstFrame: Bool = false
  var lastUpdate: Int = 0

  init(number: Int, type: Any.Type, parent: ViewRecord?, id: AnyHashable?) {
    self.number = number
    facts = .of(type)
    self.parent = parent?.usersView
    control = facts.isLibrary ? parent?.outermostControl : nil
    isControl = facts.isLibrary && type is any BuiltInView.Type && type is any View.Type
    self.id = id.map { ValueSample($0.base).text }
  }

  /// This view if it is the user's, and otherwise the nearest one that is.
  nonisolated var usersView: ViewRecord? { facts.isLibrary ? parent : self }
  nonisolated var lineage: some Sequence<ViewRecord> { sequence(first: self, next: \.parent) }
  var outermostControl: ViewRecord? { control ?? (isControl ? self : nil) }
  var properties: [ViewProperty] { value.map(ViewProperty.all) ?? [] }

  func end() {
    (body, value, evidence) = (nil, nil, Evidence())
    objects.withValue { $0 = [] }
  }
}

extension ViewInstance {
  nonisolated var viewRecord: ViewRecord? { record as? ViewRecord }
}
