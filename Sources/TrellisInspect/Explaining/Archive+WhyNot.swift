extension Archive {
  private static let findingLimit: Int = 20

  /// What became of one write.
  private struct Course {
    let write: Write
    /// The attributes that it went to.
    var targets: Set<Int> = []
    /// The steps that follow from it, its own first.
    var steps: [Int] = []
  }

  /// - Parameter wasPending: Whether changes were waiting until the last update, which was run just to answer this.
  package func whyNot(_ query: String, wasPending: Bool = false) throws(InspectionError) -> Explanation {
    let found: [Int] = try views(matching: query)
    guard !views[found[0]].isRemoved else { return try why(query) }
    var lastRuns: [Int: Int] = [:]
    for (index, step) in steps.enumerated() {
      if let run = step.run { lastRuns[run.view] = index }
    }
    // Of several views, the one that has waited longest is the likeliest to be meant.
    let first: Int = found.min { lastRuns[$0, default: -1] < lastRuns[$1, default: -1] } ?? found[0]
    let (stalest, courses): (View, [Course]) = (views[first], courses(after: lastRuns[first, default: -1]))
    var answer: Explanation = Explanation(view: query, summary: "")
    answer.reads = stalest.reads
    answer.writes = worthTelling(courses, about: first).map { ending(of: $0, for: stalest) }
    var seen: Set<[String]> = []
    for view in found where answer.findings.count < Self.findingLimit {
      let traced: [Explanation.Finding] = courses.filter { $0.steps[0] > lastRuns[view, default: -1] }.reversed()
        .compactMap { finding(in: $0, for: view) }
      answer.findings += (views[view].findings + traced).filter {
        seen.insert([$0.kind.rawValue, $0.property]).inserted
      }
    }
    // An action such as onAppear often sets what is already there, and then is seldom the mistake.
    if answer.findings.contains(where: { $0.kind != .equalValue }) {
      let routine: [String] = courses.filter { $0.write.trigger != nil }.map(\.write.property)
      answer.findings.removeAll { $0.kind == .equalValue && routine.contains($0.property) }
    }
    if wasPending, found.contains(where: { views[$0].lastUpdate == updates.last?.number }) {
      answer.findings.append(.pending(query))
    }
    let subject: String =
      found.count > 1 ? "Of \(found.count) views called \(stalest.name), \(stalest.title)" : stalest.title
    answer.summary =
      "\(subject) last ran its body in update \(stalest.lastUpdate) of \(updates.last?.number ?? 0)."
      + (answer.findings.isEmpty ? " Nothing that it reads or holds has changed since." : "")
    return answer
  }

  /// The latest hundred writes after a step, oldest first.
  private func courses(after step: Int) -> [Course] {
    var courses: [Course] = []
    for index in updates.indices.reversed() where updates[index].end > step && courses.count < 100 {
      let range: Range<Int> = steps(ofUpdate: index).clamped(to: step + 1..<steps.count)
      let written: [Int] = range.flatMap { steps[$0].writes ?? [] }.distinct.suffix(100 - courses.count)
      courses = written.map { course(of: $0, in: range) } + courses
    }
    return courses
  }

  private func course(of write: Int, in range: Range<Int>) -> Course {
    var course: Course = Course(write: writes[write])
    var changed: Set<Int> = []
    for index in range {
      let isOwn: Bool = steps[index].writes?.contains(write) == true
      guard isOwn || steps[index].causes.contains(where: changed.contains) else { continue }
      if isOwn { course.targets.insert(steps[index].attribute) }
      if steps[index].outcome.isChange { changed.insert(index) }
      course.steps.append(index)
    }
    return course
  }

  /// The latest ten writes that came near a view, and the latest two that did not.
  private func worthTelling(_ courses: [Course], about view: Int) -> [Course] {
    let around: [Int] = lineage(of: view)
    let near: [Int] = courses.indices.filter { index in
      let course: Course = courses[index]
      return course.write.view.map(around.contains) == true || !course.targets.isDisjoint(with: views[view].holds)
        || course.steps.contains { steps[$0].run.map { around.contains($0.view) } == true }
    }
    let far: [Int] = courses.indices.filter { !near.contains($0) }
    return (near.suffix(10) + far.suffix(2)).sorted().map { courses[$0] }
  }

  private func bodies(in course: Course) -> [String] {
    let names: [String] = course.steps.compactMap { steps[$0].run.map { views[$0.view].name } }.distinct
    return names.count > 4 ? names.prefix(4) + ["\(names.count - 4) more"] : names
  }

  private func ending(of course: Course, for view: View) -> Explanation.Step {
    let bodies: [String] = bodies(in: course)
    let ran: String = bodies.isEmpty ? "" : "ran the body of \(bodies.joined(separator: ", ")), and "
    let inputs: Set<String> = Set(["value of \(view.name)"] + view.holds.map { attributes[$0].name })
    let cutOffs: [String] = course.steps.filter { steps[$0].outcome == .cutOff }.map {
      attributes[steps[$0].attribute].name
    }
    let ending: String =
      if course.write.isEqual {
        "It stopped there: the value was equal."
      } else if course.steps.count == course.targets.count {
        "It stopped there: nothing reads it."
      } else if let name = cutOffs.first(where: inputs.contains) {
        "It \(ran)stopped at the \(name.hasPrefix("value of") ? "" : "value of ")\(name), which was the same as before."
      } else {
        "It \(ran)never reached \(view.title)."
      }
    let step: Explanation.Step = course.write.step
    return Explanation.Step(
      kind: .write, text: "\(step.text). \(ending)", property: step.property, oldValue: step.oldValue,
      newValue: step.newValue, location: step.location)
  }

  /// A write to state counts against a view that holds the state, or is inside the view that owns it.
  private func finding(in course: Course, for view: Int) -> Explanation.Finding? {
    guard let owner = course.write.view else { return nil }
    let isHeld: Bool = !course.targets.isDisjoint(with: views[view].holds)
    guard isHeld || lineage(of: view).contains(owner) else { return nil }
    if let type = course.write.hiddenBy, let change = course.write.change {
      return .hiddenByEquality(type, change: change, property: course.write.property, at: course.write.location)
    }
    if course.write.isEqual {
      // Of several writes in one pass, an equal one says nothing if another changed the value.
      return course.steps.contains { steps[$0].outcome.isChange } ? nil : .equal(course.write)
    }
    guard course.steps.contains(where: { steps[$0].outcome.isChange }) else { return nil }
    if isHeld { return .notRead(course.write, by: views[view].name, readers: bodies(in: course)) }
    return course.steps.count == course.targets.count ? .notRead(course.write, by: views[owner].name, readers: []) : nil
  }
}
