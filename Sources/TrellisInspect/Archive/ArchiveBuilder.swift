import Foundation
import TrellisCore
import TrellisGraph

extension Archive {
  /// How much to copy. The trace is always whole.
  package enum Scope: Codable, Equatable, Sendable {
    case everything
    /// No layout, and of the graph only what the trace names. Only the views that a query finds are examined.
    case view(String)
    case trace
  }

  /// Copies the views' state. It runs no body, and may be called while the app is stopped in one.
  @MainActor
  package init(of views: ViewGraph, recorder: Recorder?, scope: Scope = .everything) {
    let builder: ArchiveBuilder = ArchiveBuilder(views: views, recorder: recorder)
    builder.addViews(scope: scope)
    if scope == .everything { builder.addGraphAndLayout() }
    self = builder.finish(withTraceFrom: 0)
  }
}

/// Gives indices to views, attributes and writes as it meets them.
@MainActor
final class ArchiveBuilder {
  let views: ViewGraph
  let recorder: Recorder?
  let censor: Censor
  var archive: Archive
  var attributeIndices: [AnyAttribute: Int] = [:]
  /// What views call the attributes that have no rule to name them.
  var labels: [AnyAttribute: (name: String, purpose: AttributePurpose, view: ViewRecord?)] = [:]
  var purposes: [[ObjectIdentifier]: AttributePurpose] = [:]
  private var viewIndices: [ObjectIdentifier: Int] = [:]

  init(views: ViewGraph, recorder: Recorder?) {
    self.views = views
    self.recorder = recorder
    censor = Censor(views: views, recorder: recorder)
    archive = Archive(
      app: ProcessInfo.processInfo.processName, window: Archive.Rectangle(Graph.untracked { views.bounds }),
      isTraced: recorder != nil)
  }

  /// The archive as it may be shown.
  func finish(withTraceFrom start: Int) -> Archive {
    addTrace(from: start)
    archive.omitsValues = censor.isActive
    return archive
  }

  func index(of record: ViewRecord?) -> Int? {
    guard let record = record?.usersView else { return nil }
    for missing in record.lineage.prefix(while: { viewIndices[ObjectIdentifier($0)] == nil }).reversed() {
      viewIndices[ObjectIdentifier(missing)] = archive.views.count
      archive.views.append(
        Archive.View(
          number: missing.number, name: missing.facts.name, id: censor.id(of: missing),
          parent: missing.parent.flatMap { viewIndices[ObjectIdentifier($0)] }, isRemoved: missing.body == nil,
          runs: missing.runs, lastUpdate: missing.lastUpdate))
    }
    return viewIndices[ObjectIdentifier(record)]
  }

  fileprivate func addViews(scope: Archive.Scope) {
    guard let recorder else {
      return labelBodies(views.graph.allAttributes.compactMap { $0.rule as? any InspectedBody })
    }
    let records: [ViewRecord] = recorder.records.values.sorted { $0.number < $1.number }
    labelBodies(records.compactMap(\.body))
    let examiner: Examiner = Examiner(recorder: recorder, records: records, censor: censor)
    for record in records where !record.facts.isLibrary {
      guard let view = index(of: record), let body = record.body, let attribute = body.attribute else { continue }
      if case .view(let query) = scope, !ViewQuery(query).matches(archive.views[view]) { continue }
      guard scope != .trace else { continue }
      let dependencies: [PropertyDependency] = body.dependencies
      let properties: [ViewProperty] = record.properties
      // What is inside Trellis's own wrappers is left out.
      let own: [PropertyDependency] = dependencies.filter { inner in properties.contains { $0.name == inner.name } }
      let reads: [String] = reads(of: body, dependencies: own, name: record.facts.name)
      let holds: [Int] = dependencies.compactMap(\.attribute).filter(\.isAlive).map { index(of: $0) }
      let bodyIndex: Int = index(of: attribute)
      archive.views[view].body = bodyIndex
      archive.views[view].holds = holds
      archive.views[view].reads = reads
      archive.views[view].properties = properties.map { property in
        let place: Baseline.Place = .property(view: record.number, name: property.name)
        return Archive.Property(
          name: property.name, wrapper: property.wrapper?.rawValue,
          value: property.text(among: dependencies).map { censor.value($0, at: place) })
      }
      if views.graph.updateStack.isEmpty { archive.views[view].findings = examiner.findings(for: record) }
    }
  }

  private func reads(of body: any InspectedBody, dependencies: [PropertyDependency], name: String) -> [String] {
    let attributes: [String] = (body.attribute?.inputs ?? []).filter { $0 != body.owner }.compactMap { input in
      guard let own = dependencies.first(where: { $0.attribute == input }) else {
        return labels[input].flatMap { $0.purpose == .state ? $0.name : nil }
      }
      return "\(name).\(own.name) (\(own.type.wrapper.rawValue))"
    }
    return attributes + body.observedProperties.map(Symbols.name(of:)).sorted()
  }

  fileprivate func addGraphAndLayout() {
    let attributes: [AnyAttribute] = views.graph.allAttributes
    for attribute in attributes { _ = index(of: attribute) }
    for attribute in attributes {
      let (own, inputs): (Int, [Int]) = (index(of: attribute), attribute.inputs.map { index(of: $0) })
      archive.attributes[own].inputs = inputs
    }
    archive.subgraphs = censor.name(views.graph.subgraphTree(), of: nil)
    let stack: [Int] = views.graph.updateStack.map { index(of: $0) }
    archive.updateStack = stack
    // In the middle of an update, layout has no answers yet.
    guard stack.isEmpty else { return }
    let reports: [ElementReport] = views.layoutReports
    addElements(reports)
    let texts: [String: [Archive.Rectangle]] = censor.unchangedTexts(among: reports)
    archive.display = views.wholeFrame.items.flatMap(\.withParts).map { item in
      let frame: Archive.Rectangle = Archive.Rectangle(item.frame)
      return Archive.Item(
        kind: Mirror(reflecting: item.content).children.first?.label ?? "\(item.content)",
        frame: frame, text: item.shownText.map { censor.shownText(ValueSample.cut($0), in: frame, among: texts) })
    }
  }
}

extension ArchiveBuilder {
  /// Each of Trellis's own views, such as a button, is one element, and has inside it only the user's views.
  fileprivate func addElements(_ reports: [ElementReport]) {
    var indices: [Int?] = []
    var controls: [ViewRecord?] = []
    for report in reports {
      let control: ViewRecord? = report.view.viewRecord?.outermostControl
      let parent: Int? = report.parent.flatMap { indices[$0] }
      defer { controls.append(control) }
      guard control == nil || control !== report.parent.flatMap({ controls[$0] }) else {
        indices.append(parent)
        continue
      }
      let element: Archive.Element = Archive.Element(
        name: control?.facts.name ?? censor.name(report.name, of: report.identity),
        view: index(of: report.view.viewRecord), parent: parent,
        answers: report.answers.map { Archive.Element.Answer(proposal: $0.proposal.summary, size: $0.size.summary) },
        proposal: report.placement?.proposal.summary, frame: report.placement.map { Archive.Rectangle($0.frame) })
      indices.append(archive.elements.count)
      archive.elements.append(element)
    }
  }
}

extension Archive.Rectangle {
  /// JSON has no infinity.
  init(_ frame: CGRect) {
    func finite(_ length: CGFloat) -> Double { length.isNaN ? 0 : min(max(length, -1e12), 1e12) }
    self.init(x: finite(frame.minX), y: finite(frame.minY), width: finite(frame.width), height: finite(frame.height))
  }

  var summary: String { String(format: "(%g, %g) %g x %g", x, y, width, height) }
}

extension ProposedViewSize {
  fileprivate var summary: String {
    [width, height].map { $0.map { String(format: "%g", $0) } ?? "nil" }.joined(separator: " x ")
  }
}

extension CGSize {
  var summary: String { ProposedViewSize(self).summary }
}
