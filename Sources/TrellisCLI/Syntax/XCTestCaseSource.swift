import SwiftSyntax

/// A subclass of `XCTestCase`. On Linux nothing finds its methods at run time, so they are read from its source.
struct XCTestCaseSource {
  struct Method {
    let name: String
    let isThrowing: Bool
  }

  let name: String
  let methods: [Method]

  /// Those that have tests. A class's superclass and its extensions may be in other files.
  static func all(in files: [SourceFile]) -> [XCTestCaseSource] {
    let classes: [TypeDeclaration] = files.flatMap(\.code.types).filter(\.isClass)
    let tests: [String?: [FunctionDeclSyntax]] = Dictionary(
      grouping: files.flatMap(\.code.functions).filter(\.isTestMethod), by: { $0.owner?.qualifiedName })
    return classes.compactMap { type in
      let lineage: [TypeDeclaration] = lineage(of: type, among: classes)
      guard let name: String = type.qualifiedName, !type.isGeneric,
        lineage.last?.inheritedNames.first?.hasSuffix("TestCase") == true
      else { return nil }
      var methods: [Method] = []
      // The class's own come first, so an override hides what it overrides.
      for function in lineage.compactMap(\.qualifiedName).flatMap({ tests[$0] ?? [] })
      where !methods.contains(where: { $0.name == function.name.text }) {
        let isThrowing: Bool = function.signature.effectSpecifiers?.throwsClause != nil
        methods.append(Method(name: function.name.text, isThrowing: isThrowing))
      }
      return methods.isEmpty ? nil : XCTestCaseSource(name: name, methods: methods)
    }
  }

  /// The class, and then its superclasses as far as the files declare them.
  private static func lineage(of type: TypeDeclaration, among classes: [TypeDeclaration]) -> [TypeDeclaration] {
    let lineage: some Sequence<TypeDeclaration> = sequence(first: type) { subclass in
      let name: String? = subclass.inheritedNames.first
      return classes.first { $0.name == name && $0 != subclass }
    }
    // In code that does not compile, classes may inherit in a circle.
    return Array(lineage.prefix(classes.count))
  }
}

extension FunctionDeclSyntax {
  fileprivate var isTestMethod: Bool {
    guard name.text.hasPrefix("test"), !modifiers.isPrivate, !modifiers.isStatic, genericParameterClause == nil,
      signature.parameterClause.parameters.isEmpty,
      [nil, "Void", "()"].contains(signature.returnClause?.type.trimmedDescription)
    else { return false }
    return owner?.as(ExtensionDeclSyntax.self)?.modifiers.isPrivate != true
  }
}
