import SwiftSyntax

// A function that stops returns to its caller, which must not go on as if all were well. So each call that may lead to a
// stop is followed by a check, and a function that would have to return a value after one is set aside.

extension Search {
  /// May make more cuts, after which the checks are out of date.
  mutating func stopChecks() -> [Cut] {
    var checks: [Cut.Key: Cut] = [:]
    var pending: [Ledger.Stopper] = ledger.stoppers.sorted { $0.name < $1.name }
    func follow(_ trail: Trail, need: Need) {
      for check in trail.checks { checks[check.key] = check }
      if let thrower: Ledger.Stopper = trail.throwPlace.flatMap({ thrower(around: $0, need: need) }) {
        ledger.throwers.insert(thrower)
      }
      guard let stopper: Ledger.Stopper = trail.end.flatMap({ Ledger.Stopper($0, need: need) }),
        !ledger.stoppers.contains(where: { $0.name == stopper.name && $0.labels == stopper.labels })
      else { return }
      ledger.stoppers.insert(stopper)
      pending.append(stopper)
    }
    for file in files {
      for cut in cuts[file.url.path, default: []] where cut.remedy == .stop {
        guard let need: Need = cut.need, let token: TokenSyntax = file.token(at: cut.range.lowerBound) else { continue }
        follow(Trail(from: token, in: file, ledger: ledger, isStop: true), need: need)
      }
    }
    let sites: [String: [Site]] = Site.all(in: self)
    // Any closure that a view is given may stop.
    var doubtful: Set<String> = build.module.isDependency ? [] : Set(files.flatMap(\.code.closureNames))
    while let stopper: Ledger.Stopper = pending.popLast() {
      // An initializer has made all that is left of its value, which can be returned.
      let isInitializer: Bool = stopper.name.first?.isUppercase == true
      for site in sites[stopper.name, default: []] where site.fits(stopper.labels) {
        let isCertain: Bool = !site.isDoubtful
        let trail: Trail = Trail(
          from: site.node, in: site.file, ledger: ledger, ending: isCertain || isInitializer ? nil : stopper.need)
        guard isCertain, !isInitializer else {
          for check in trail.checks { checks[check.key] = check }
          if let name: String = trail.end?.declaration?.declaredNames.first { doubtful.insert(name) }
          continue
        }
        follow(trail, need: stopper.need)
        if trail.needsValue {
          solve(Problem(file: site.file, offset: site.offset, complaint: .other, need: stopper.need))
        }
      }
    }
    addChecks(afterCallsOf: doubtful, at: sites, to: &checks)
    return checks.values.sorted { ($0.path, $0.range.lowerBound) < ($1.path, $1.range.lowerBound) }
  }

  /// For what may or may not stop. Nothing is set aside for that, since the check tells.
  private func addChecks(afterCallsOf names: Set<String>, at sites: [String: [Site]], to checks: inout [Cut.Key: Cut]) {
    var pending: [String] = names.sorted()
    var seen: Set<String> = names
    while let name: String = pending.popLast() {
      for site in sites[name, default: []] {
        let ending: Need = Need(kind: .api, name: "a value from code whose work was stopped")
        let trail: Trail = Trail(from: site.node, in: site.file, ledger: ledger, ending: ledger.isEmpty ? nil : ending)
        for check in trail.checks where checks[check.key] == nil { checks[check.key] = check }
        if let name: String = trail.end?.declaration?.declaredNames.first, seen.insert(name).inserted {
          pending.append(name)
        }
      }
    }
  }
}

/// The way from a place that may stop, out through the closures that run at once, to the function around them.
private struct Trail {
  private(set) var checks: [Cut] = []
  /// The declaration's body, if the stop reaches its callers.
  private(set) var end: Body? = nil
  /// The statement after which the stop becomes an error.
  private(set) var throwPlace: CodeBlockItemSyntax? = nil
  /// Whether it reaches code that can neither stop nor throw.
  private(set) var needsValue: Bool = false

  /// - Parameters:
  ///   - ending: If given, code that can neither stop nor throw ends the program for this need.
  ///   - isStop: Whether the place is the stop itself, which returns already.
  init(from start: some SyntaxProtocol, in file: SourceFile, ledger: Ledger, ending: Need? = nil, isStop: Bool = false)
  {
    var node: Syntax = Syntax(start)
    var isChecked: Bool = isStop
    while let body: Body = Body(around: node, viewNames: ledger.viewNames),
      let statement: CodeBlockItemSyntax = node.ancestors.lazy.compactMap({ $0.as(CodeBlockItemSyntax.self) }).first
    {
      guard body.role == .action || body.role == .value else { return }
      let throwsHere: Bool = !isChecked && body.canThrow(at: statement)
      if throwsHere { throwPlace = statement }
      if !isChecked {
        let exit: String? =
          throwsHere
          ? "throw _LeftOut.lastFailure"
          : body.role == .action ? "return" : ending.map { "_LeftOut.end(\($0.literal))" }
        needsValue = exit == nil && statement.isCheckable && body.statements.count > 1
        if let exit { addCheck(after: statement, in: body, of: file, ledger: ledger, exit: exit) }
      }
      guard body.role == .action, !throwsHere, !body.isDeferred else { return }
      guard body.closure != nil else {
        end = body
        return
      }
      node = body.node
      isChecked = false
    }
  }

  private mutating func addCheck(
    after statement: CodeBlockItemSyntax, in body: Body, of file: SourceFile, ledger: Ledger, exit: String
  ) {
    let isLast: Bool = body.statements.last?.id == statement.id
    // The value of a lone expression is its body's, or its branch's.
    let givesValue: Bool = body.role == .value && (statement.parent?.children(viewMode: .all).count ?? 0) == 1
    guard statement.isCheckable, !givesValue, !isLast || exit != "return" && body.closure == nil,
      !statement.ancestors.prefix(while: { $0.id != body.node.id }).contains(where: { $0.is(DeferStmtSyntax.self) }),
      exit != "return"
        || Initializer(body, ledger: ledger).map({ $0.properties(lostByReturningAt: statement.endPosition) == [] })
          != false
    else { return }
    let name: String = "_stops\(statement.bytes.lowerBound)"
    let edits: [Edit] = [
      Edit(inserting: "let \(name) = _LeftOut.stops; ", at: statement.positionAfterSkippingLeadingTrivia),
      Edit(inserting: "; if _LeftOut.stops != \(name) { \(exit) }", at: statement.item.endPositionBeforeTrailingTrivia),
    ]
    checks.append(Cut(path: file.url.path, range: statement.bytes, remedy: .checkForStop, edits: edits, need: nil))
  }
}

extension CodeBlockItemSyntax {
  /// Whether the next statement is reached after it, with nothing decided in between.
  fileprivate var isCheckable: Bool { item.is(ExprSyntax.self) || item.is(VariableDeclSyntax.self) }
}
