import SwiftSyntax

// Some cuts leave code that compiles and does something else than it did. That code must go too.

extension Search {
  /// What the compiler writes from a type's stored properties, unless the type has this member.
  private static let synthesized: [(protocol: String, signature: String)] = [
    ("Equatable", "=="), ("Hashable", "hash(into:)"), ("Decodable", "init(from:)"), ("Encodable", "encode(to:)"),
  ]

  /// The entries in types' lists of protocols and superclasses that would now supply something in a deleted member's place.
  func changesOfMeaning() -> [Problem] {
    let groups: [(type: any DeclGroupSyntax, file: SourceFile)] = files.flatMap { file in
      (file.code.typeNodes + file.code.otherGroups).map { ($0, file) }
    }
    let byName: [String?: [(type: any DeclGroupSyntax, file: SourceFile)]] = Dictionary(
      grouping: groups, by: \.type.typeName)
    return groups.flatMap { type, file -> [Problem] in
      guard let name: String = type.typeName, !type.is(ProtocolDeclSyntax.self),
        !isHidden(type.bytes.lowerBound, in: file)
      else {
        return []
      }
      let deleted: [Cut] = cuts[file.url.path, default: []].filter { $0.remedy == .delete && $0.owner == name }
      return type.allMembers.flatMap { member -> [Problem] in
        guard let need: Need = deleted.first(where: { $0.range == member.bytes })?.need else { return [] }
        let namesakes: [(type: any DeclGroupSyntax, file: SourceFile)] = byName[name, default: []].filter {
          $0.type.qualifiedName == type.qualifiedName
        }
        return namesakes.flatMap { group, file in
          (group.inheritanceClause?.inheritedTypes ?? []).filter { entry in
            entry.type.names.flatMap(ledger.lineage.ancestry).contains { supplies($0, for: member, of: type) }
          }
          .map { Problem(file: file, offset: $0.bytes.lowerBound, complaint: .other, need: need) }
        }
      }
    }
  }

  private func supplies(_ ancestor: String, for member: DeclSyntax, of type: any DeclGroupSyntax) -> Bool {
    guard !member.is(InitializerDeclSyntax.self), let name: String = type.typeName else { return false }
    let hasDefault: Bool = zip(member.signatures, member.declaredNames).contains { signature, base in
      ledger.lineage.implements(signature, in: ancestor) && !ledger.isRemoved(base, from: ancestor)
    }
    guard !hasDefault else { return true }
    guard let property = member.as(VariableDeclSyntax.self), property.isStored, !property.modifiers.isStatic,
      let signature: String = Self.synthesized.first(where: { $0.protocol == ancestor })?.signature
    else { return false }
    // With keys of its own, a type fails to compile if the property was among them.
    let hasKeys: Bool = ancestor.hasSuffix("codable") && type.allMembers.contains { $0.declaredNames == ["CodingKeys"] }
    let isSynthesized: Bool = type.is(StructDeclSyntax.self) || ancestor.hasSuffix("codable")
    return isSynthesized && !hasKeys
      && !ledger.lineage.ancestry(of: name).contains { ledger.lineage.implements(signature, in: $0) }
  }

  /// The calls that would end the program for an error from left-out code: by `try!`, or a `catch` that gives up.
  mutating func fatalHandlers() -> [Problem] {
    for file in files {
      for cut in cuts[file.url.path, default: []] where cut.remedy == .throwError {
        guard let need: Need = cut.need, let token: TokenSyntax = file.token(at: cut.range.lowerBound) else { continue }
        if let thrower: Ledger.Stopper = thrower(around: token, need: need) { ledger.throwers.insert(thrower) }
      }
    }
    var problems: [Problem] = []
    var pending: [Ledger.Stopper] = ledger.throwers.sorted { $0.name < $1.name }
    let sites: [String: [Site]] = pending.isEmpty ? [:] : Site.all(in: self)
    while let callee: Ledger.Stopper = pending.popLast() {
      for site in sites[callee.name, default: []] where site.fits(callee.labels) {
        let outwards: [Syntax] = Array(site.node.ancestors.prefix { !$0.is(CodeBlockItemSyntax.self) })
        guard let mark = outwards.lazy.compactMap({ $0.as(TryExprSyntax.self) }).first,
          mark.questionOrExclamationMark?.text != "?", !site.isDoubtful
        else { continue }
        if mark.questionOrExclamationMark != nil
          || Body(around: mark, viewNames: [])?.lastHandler(around: mark)?.isFatal == true
        {
          problems.append(Problem(file: site.file, offset: site.offset, complaint: .other, need: callee.need))
        } else if let outer: Ledger.Stopper = thrower(around: mark, need: callee.need),
          ledger.throwers.insert(outer).inserted
        {
          pending.append(outer)
        }
      }
    }
    return problems
  }

  /// The function that an error leaves, if it is thrown at this place.
  func thrower(around node: some SyntaxProtocol, need: Need) -> Ledger.Stopper? {
    guard let body: Body = Body(around: node, viewNames: []), body.lastHandler(around: node) == nil else { return nil }
    return Ledger.Stopper(body, need: need)
  }
}
