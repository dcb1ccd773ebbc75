import Foundation
import TrellisCore
import TrellisGraph

/// Finds the missed updates that leave no mark on the trace, by comparing what a view holds now with what it held when
/// its body last ran.
@MainActor
final class Examiner {
  private typealias Finding = Explanation.Finding

  private let recorder: Recorder
  private let censor: Censor
  private let lostWrites: [WriteLog.Lost]
  /// Trellis's own views, by the user's view that they are in. A control may hold the user's binding.
  private let controls: [ObjectIdentifier?: [ViewRecord]]
  private var samples: [ObjectIdentifier: ObjectSample] = [:]

  init(recorder: Recorder, records: [ViewRecord], censor: Censor) {
    self.censor = censor
    self.recorder = recorder
    lostWrites = recorder.writes.withValue { Array($0.lost.elements()) }
    controls = Dictionary(grouping: records.filter(\.facts.isLibrary)) { $0.parent.map(ObjectIdentifier.init) }
  }

  func findings(for view: ViewRecord) -> [Explanation.Finding] {
    let holders: [ViewRecord] = [view] + controls[ObjectIdentifier(view), default: []]
    return view.properties.compactMap { finding(for: $0, of: view) } + holders.flatMap(bindingFindings)
      + view.objects.withValue { $0 }.flatMap { findings(for: $0, of: view) } + hiddenChanges(before: view)
  }

  private func finding(for property: ViewProperty, of view: ViewRecord) -> Finding? {
    let name: String = "\(view.facts.name).\(property.name)"
    var lost: WriteLog.Lost? = nil
    if case .state(_, _, let declaration) = property.contents {
      lost = lostWrites.last {
        guard case .state(let other) = $0.place else { return false }
        return other.line == declaration.line && "\(other.file)" == "\(declaration.file)"
      }
    }
    let site: SourceLine? = lost.flatMap { Symbols.writeSite(in: $0.stack, property: name) }
    if let obstacle = property.obstacle, let wrapper = property.wrapper {
      return .notDynamic(name, wrapper: wrapper, inside: displayName(of: obstacle), at: site)
    }
    if let lost { return .unattached(name, value: censor.value(lost.value), at: site) }
    if let change = view.evidence.ignoredInitialValues[property.name],
      case .state(let initial, let current?, _) = property.contents, !areSame(initial, current)
    {
      return .ignoredInitialValue(name, change: censor.change(change), current: censor.value(ValueSample(current).text))
    }
    if view.evidence.replacements[property.name]?.old != nil { releaseOldClosures(of: view) }
    // An object that is swapped on purpose has some owner, and the old one seldom dies with the swap.
    guard let replacement = view.evidence.replacements[property.name], replacement.old == nil,
      !view.lineage.dropFirst().contains(where: { $0.holds(replacement.new) })
    else { return nil }
    let changes: [String] = replacement.lost.map { "\($0.field) \(censor.change($0.change).description)" }
    return .recreated(name, type: replacement.type, parent: view.parent?.facts.name, lost: changes)
  }

  /// An action is copied from a body's result only when it is next needed. Until then the last one keeps what it captured.
  private func releaseOldClosures(of view: ViewRecord) {
    var seen: Set<AnyAttribute> = []
    var waiting: [AnyAttribute] = view.body?.attribute?.readers ?? []
    while let attribute = waiting.popLast() {
      attribute.refreshIfCopy()
      guard attribute.isAlive, seen.insert(attribute).inserted else { continue }
      if attribute.valueType != CGSize.self, attribute.valueType != DisplayList.self { waiting += attribute.readers }
    }
  }

  private func bindingFindings(for holder: ViewRecord) -> [Finding] {
    var constants: [String: Finding] = [:]
    for lost in lostWrites {
      guard case .binding(let view, let property) = lost.place, view === holder else { continue }
      let name: String = "\(holder.facts.name).\(property)"
      constants[property] = .constantBinding(
        name, value: censor.value(lost.value), at: Symbols.writeSite(in: lost.stack, property: name))
    }
    let closures: [Finding] = holder.evidence.bindingReads.compactMap { property, read in
      let now: ValueSample = ValueSample(read.reread())
      let change: ValueChange = censor.change(ValueChange(old: read.value.text, new: now.text))
      return now == read.value ? nil : .closureBinding("\(holder.facts.name).\(property)", change: change)
    }
    return (constants.values + closures).sorted { $0.property < $1.property }
  }

  private func findings(for held: HeldObject, of view: ViewRecord) -> [Finding] {
    guard let object = held.sample.object, let kind = held.sample.facts.objectKind else { return [] }
    let now: ObjectSample = samples[ObjectIdentifier(object)] ?? ObjectSample(object)
    samples[ObjectIdentifier(object)] = now
    let (type, path): (String, String) = (held.sample.facts.name, "\(view.facts.name).\(held.path)")
    let heard: [String] = view.heard.withValue { $0 }.map(Symbols.name(of:))
    return held.sample.changes(in: now).filter { !heard.contains("\(type).\($0.field.name)") }.map { field, change in
      let name: String = "\(type).\(field.name)"
      let change: ValueChange = censor.change(change)
      return switch (kind, held.hold) {
      case (.observable, _) where now.isModel && !field.isAnnounced: .transient(name, change: change)
      case (.observable, _):
        field.isAnnounced ? .notReadInBody(name, change: change, view: view.facts.name) : .ignored(name, change: change)
      case (.plain, _): .notObservable(name, change: change, type: type)
      case (_, .nested(let outer)): .nested(name, change: change, path: path, type: type, outer: outer)
      case (_, .unsubscribed(let wrapper)): .unobserved(name, change: change, path: path, wrapper: wrapper)
      case (_, .subscribed):
        field.isAnnounced ? .announcedEarly(name, change: change) : .notPublished(name, change: change)
      }
    }
  }

  /// Searches upstream of the body. Beyond another body, only a whole view that was passed over counts.
  private func hiddenChanges(before view: ViewRecord) -> [Finding] {
    guard !recorder.hiddenChanges.isEmpty, let body = view.body?.attribute else { return [] }
    var findings: [Finding] = []
    var seen: Set<AnyAttribute> = []
    var waiting: [(attribute: AnyAttribute, isFar: Bool)] = body.inputs.map { ($0, false) }
    let types: [TypeFacts] = view.lineage.map(\.facts)
    while let (attribute, isFar) = waiting.popLast(), seen.count < 500 {
      guard seen.insert(attribute).inserted else { continue }
      if let hidden = recorder.hiddenChanges[attribute] {
        let isView: Bool = hidden.type is any View.Type
        if isView ? types.contains(where: { $0 === TypeFacts.of(hidden.type) }) : !isFar {
          findings.append(
            .hiddenByEquality(
              displayName(of: hidden.type), change: censor.change(hidden.change), property: nil, at: nil))
        }
      }
      waiting += attribute.inputs.prefix(50).map { ($0, isFar || recorder.records[attribute] != nil) }
    }
    return findings
  }
}

extension ViewRecord {
  fileprivate func holds(_ object: AnyObject?) -> Bool {
    objects.withValue { $0 }.contains { $0.sample.object === object }
  }
}
