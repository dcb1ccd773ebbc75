import SwiftSyntax
import SwiftSyntaxBuilder

/// Writes the members that `@Model` adds to one class.
struct ModelClass {
  private let declaration: ClassDeclSyntax
  /// Set if that is a model too.
  private let superclass: TypeSyntax?
  private let name: String
  private let propertyNames: [String]

  init(_ declaration: ClassDeclSyntax, superclass: TypeSyntax?) {
    self.declaration = declaration
    self.superclass = superclass
    name = declaration.name.text
    propertyNames = ModelProperty.names(in: declaration.memberBlock.members)
  }

  var members: [DeclSyntax] {
    let overridable: String = (has("open") ? "open" : "public") + (superclass == nil ? "" : " override")
    let isRoot: Bool = superclass == nil
    let members: [String?] = [
      isRoot ? "public final let _modelState: _ModelState = _ModelState()" : nil,
      "private var _$initial: _InitialValues = _InitialValues()",
      description,
      "\(overridable) class var _modelClass: _ModelClass { \(name)._$class }",
      "public required init(_restoring: _Restoring) { \(isRoot ? "" : "super.init(_restoring: _restoring)") }",
      """
      \(overridable) func _takeInitialValues(into values: inout _InitialValues) {
        \(isRoot ? "" : "super._takeInitialValues(into: &values)")
        _$initial.move(into: &values)
      }
      """,
      has("final") ? nil : keyPathsForSubclasses,
    ]
    return members.compactMap { $0 }.map { DeclSyntax(stringLiteral: $0) }
  }

  private func has(_ modifier: String) -> Bool { declaration.modifiers.contains { $0.name.text == modifier } }

  private var description: String {
    """
    private static let _$class: _ModelClass = _ModelClass(
      \(name).self, superclass: \(superclass.map { "\($0)._modelClass" } ?? "nil"), inherited: \(inherited(by: name))
    ) { _$declare in
    \(statements(for: declaration.memberBlock.members, statement: declaring))
    }
    """
  }

  private func declaring(_ member: DeclSyntax) -> String? {
    if let mark = member.as(MacroExpansionDeclSyntax.self), ["Unique", "Index"].contains(mark.macroName.text) {
      return "_$declare.\(mark.macroName.text.lowercased())(\(mark.arguments.trimmed))"
    }
    guard let property = ModelProperty(member), let number: Int = propertyNames.firstIndex(of: property.name) else {
      return nil
    }
    let arguments: [String?] = [
      "\(number)", "\"\(property.name)\"", "\\\(name).\(property.spelling)",
      property.initialValue.map { "default: {\nreturn \($0)\n}" },
      property.arguments(of: "Attribute").map { "attribute: .some(.init(\($0)))" },
      property.arguments(of: "Relationship").map { "relationship: .some(.init(\($0)))" },
    ]
    return "_$declare.property(\(arguments.compactMap { $0 }.joined(separator: ", ")))"
  }

  /// `\Child.name` does not equal `\Parent.name`, and only the parent knows which properties there are to name.
  private var keyPathsForSubclasses: String {
    let assignments: String = statements(for: declaration.memberBlock.members) { member in
      ModelProperty(member).map { "_$paths[\"\($0.name)\"] = \\_Subclass.\($0.spelling)" }
    }
    return """
      public static func _keyPaths<_Subclass: \(name)>(from: _Subclass.Type, in: \(name).Type) -> [String: AnyKeyPath] {
        var _$paths: [String: AnyKeyPath] = [:]
        _$paths = \(inherited(by: "_Subclass"))
        \(assignments)
        return _$paths
      }
      """
  }

  private func inherited(by subclass: String) -> String {
    superclass.map { "\($0)._keyPaths(from: \(subclass).self, in: \($0).self)" } ?? "[:]"
  }

  /// Writes a statement for each member that has one, under the same conditions as the member.
  private func statements(for members: MemberBlockItemListSyntax, statement: (DeclSyntax) -> String?) -> String {
    let lines: [String] = members.compactMap { member in
      guard let condition = member.decl.as(IfConfigDeclSyntax.self) else { return statement(member.decl) }
      let clauses: [String] = condition.clauses.map { clause in
        let inner: MemberBlockItemListSyntax = clause.elements?.as(MemberBlockItemListSyntax.self) ?? []
        return "\(clause.poundKeyword.text) \(clause.condition?.trimmedDescription ?? "")\n"
          + statements(for: inner, statement: statement)
      }
      return (clauses + ["#endif"]).joined(separator: "\n")
    }
    return lines.joined(separator: "\n")
  }
}
