// A step's causes are the steps whose changes reached it. So the reason for a body is everything upstream of its last
// step, in the order in which it happened. Most of that is plumbing, and only what the user has a name for is told.

extension Archive {
  private static let chainLimit: Int = 40

  package func why(_ query: String) throws(InspectionError) -> Explanation {
    let found: Set<Int> = Set(try views(matching: query))
    if found.allSatisfy({ views[$0].isRemoved }), let answer = whyRemoved(found, query: query) { return answer }
    let runs: [Int] = steps.indices.filter { steps[$0].run.map { found.contains($0.view) } == true }
    guard let last = runs.last, let view = steps[last].run?.view else {
      let latest: Int = found.map { views[$0].lastUpdate }.max() ?? 0
      return Explanation(
        view: query, summary: "\(query) last ran its body in update \(latest), which the trace no longer holds.")
    }
    let update: Int? = update(ofStep: last)
    let together: Int = Set(
      runs.filter { update.map(steps(ofUpdate:))?.contains($0) == true }.map { steps[$0].run?.view }
    ).count
    let others: String = together > 1 ? ", as did \(counted(together - 1, "other \(views[view].name)"))" : ""
    var answer: Explanation = Explanation(
      view: query, summary: "\(views[view].title) ran its body in \(name(ofUpdate: update))\(others):")
    answer.steps = chain(to: last)
    return answer
  }

  private func whyRemoved(_ found: Set<Int>, query: String) -> Explanation? {
    guard let last = steps.lastIndex(where: { $0.identity?.removed.contains { found.contains($0.view) } == true })
    else {
      return nil
    }
    var answer: Explanation = Explanation(
      view: query, summary: "\(query) was removed in \(name(ofUpdate: update(ofStep: last))):")
    answer.steps = chain(to: last)
    return answer
  }

  private func name(ofUpdate index: Int?) -> String {
    index.map { "update \(updates[$0].number)" } ?? "the present update"
  }

  private func chain(to last: Int) -> [Explanation.Step] {
    var upstream: Set<Int> = []
    var waiting: [Int] = [last]
    while let step = waiting.popLast() {
      guard upstream.insert(step).inserted else { continue }
      waiting += steps[step].causes.filter { steps[$0].outcome.isChange }
      waiting += (steps[step].writes ?? []).compactMap { writes[$0].trigger }
    }
    var chain: [Explanation.Step] = []
    var told: Set<Int> = []
    var cause: String? = nil
    for index in upstream.sorted() {
      for write in steps[index].writes ?? [] where told.insert(write).inserted {
        if exchange(&cause, with: writes[write].cause) != writes[write].cause {
          chain.append(Explanation.Step(kind: .cause, text: writes[write].cause.capitalizedFirst))
        }
        chain.append(writes[write].step)
      }
      chain += links(of: steps[index])
    }
    if told.isEmpty, let update = update(ofStep: upstream.min() ?? last) {
      let first: String? = updates[update].number == 1 ? "the first frame" : updates[update].event
      if let first { chain.insert(Explanation.Step(kind: .cause, text: first.capitalizedFirst), at: 0) }
    }
    guard chain.count > Self.chainLimit else { return chain }
    let gap: Explanation.Step = Explanation.Step(kind: .cause, text: "… \(chain.count - Self.chainLimit) more steps …")
    return chain.prefix(Self.chainLimit / 2) + [gap] + chain.suffix(Self.chainLimit / 2)
  }

  /// What a step adds to a chain, apart from its writes.
  func links(of step: Step) -> [Explanation.Step] {
    let attribute: Attribute = attributes[step.attribute]
    let owner: String = attribute.view.map { " in \(views[$0].title)" } ?? ""
    if let run = step.run {
      let view: View = views[run.view]
      let text: String =
        step.outcome == .created ? "\(view.title) appeared, and its body ran" : "\(view.title).body ran"
      return run.triggers.map { $0.step(of: view.name) } + [Explanation.Step(kind: .body, text: text)]
    }
    if let identity = step.identity { return [Explanation.Step(kind: .identity, text: summary(of: identity))] }
    if let preference = step.preference, step.outcome.isChange { return [preference.step(of: owner)] }
    if step.outcome == .written, step.writes == nil, attribute.name == "host size" {
      return [Explanation.Step(kind: .cause, text: "The window was resized")]
    }
    let isMoved: Bool = step.causes.contains {
      steps[$0].outcome.isChange && [.size, .placement].contains(attributes[steps[$0].attribute].purpose)
    }
    guard isMoved, attribute.purpose == .viewValue || attribute.purpose == .effect else { return [] }
    return [Explanation.Step(kind: .layout, text: "A size or a position that is read\(owner) changed")]
  }

  private func summary(of identity: Identity) -> String {
    var text: String =
      identity.view.map { "In \(views[$0].title), \(identity.summary)" } ?? identity.summary.capitalizedFirst
    guard identity.removedCount > 0 else { return text }
    let removed: [String] = identity.removed.map {
      views[$0.view].title + ($0.state.isEmpty ? "" : " (state lost: \($0.state.joined(separator: ", ")))")
    }
    text += ". That ended " + removed.joined(separator: ", ")
    return text + (identity.removedCount > removed.count ? " and \(identity.removedCount - removed.count) more" : "")
  }
}

extension Archive.Write {
  var step: Explanation.Step {
    let verb: String = property.hasSuffix(".objectWillChange") ? "was sent" : "was set"
    return Explanation.Step(
      kind: .write, text: "\(property) \(verb)\(details)", property: property + (change?.path ?? ""),
      oldValue: change?.old,
      newValue: change?.new, location: location)
  }
}

extension Archive.Trigger {
  fileprivate func step(of view: String) -> Explanation.Step {
    let name: String = kind == .preference ? property : property == "self" ? view : "\(view).\(property)"
    let values: String = change.map { " (\($0.description))" } ?? ""
    let (link, text): (Explanation.Step.Kind, String) =
      switch kind {
      case .field where change == nil: (.field, "\(name) came from the parent as a new value that cannot be compared")
      case .field: (.field, "\(name) was given a new value by the parent\(values)")
      case .initialValue: (.field, "\(name) was given a new initial value, which the state ignores\(values)")
      case .binding: (.binding, "\(name) is a binding to it")
      case .environment: (.environment, "\(name) changed in the environment\(values)")
      case .object: (.object, "\(name) observes that object")
      case .preference: (.preference, "The preference \(name) changed\(view)\(values)")
      }
    return Explanation.Step(kind: link, text: text, property: name, oldValue: change?.old, newValue: change?.new)
  }
}

extension String {
  fileprivate var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }
}
