import SwiftParser
import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Makes `#Preview` into a function, with a symbol by which `trellis snapshot` calls it.
enum PreviewMacro: DeclarationMacro {
  /// Formatting would reach into the user's own code.
  static var formatMode: FormatMode { .disabled }

  static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext) throws
    -> [DeclSyntax]
  {
    guard let closure = node.trailingClosure ?? node.arguments.last?.expression.as(ClosureExprSyntax.self) else {
      throw MacroExpansionErrorMessage("#Preview needs a closure that makes a view")
    }
    var properties: [String] = []
    var views: [String] = []
    for statement in closure.statements {
      if let property: VariableDeclSyntax = previewableProperty(in: statement) {
        properties.append(property.trimmedDescription)
      } else {
        views.append(statement.trimmedDescription)
      }
    }
    // A closure that returns in several places may give another type in each.
    if ReturnCounter(closure.statements).count > 1 {
      properties += ["private var _$content: any View {"] + views + ["}"]
      views = ["AnyView(_$content)"]
    }
    let traits: [String] = node.arguments.drop { $0.label?.text != "traits" }.prefix { $0.label?.text != "body" }
      .map(\.expression.trimmedDescription)
    let modifier: String = context.lexicalContext.isEmpty ? "" : "static "
    return [
      """
      @_silgen_name("\(raw: try symbol(at: node.pound, in: context))") @MainActor
      \(raw: modifier)func \(context.makeUniqueName("preview"))() -> _Preview {
        struct Previewed: View {
          \(raw: properties.joined(separator: "\n"))
          var body: some View {
            \(raw: views.joined(separator: "\n"))
          }
        }
        return _Preview(Previewed(), traits: [\(raw: traits.joined(separator: ", "))])
      }
      """
    ]
  }

  /// The command works out the same name from the source, in `Shown+Previews.swift`.
  private static func symbol(at pound: TokenSyntax, in context: some MacroExpansionContext) throws -> String {
    guard let place: AbstractSourceLocation = context.location(of: pound),
      let fileID: String = place.file.as(StringLiteralExprSyntax.self)?.representedLiteralValue
    else { throw MacroExpansionErrorMessage("#Preview must be written in a source file") }
    let file: String = fileID.utf8.map { String($0, radix: 16) }.joined()
    return "trellis_preview_\(file)_\(place.line)_\(place.column)"
  }

  /// The declaration without its mark, if it is marked `@Previewable`.
  private static func previewableProperty(in statement: CodeBlockItemSyntax) -> VariableDeclSyntax? {
    guard let property = statement.item.as(VariableDeclSyntax.self) else { return nil }
    let others: AttributeListSyntax = property.attributes.filter {
      $0.as(AttributeSyntax.self)?.attributeName.unqualifiedName != "Previewable"
    }
    return others.count < property.attributes.count ? property.with(\.attributes, others) : nil
  }
}

/// Counts the `return` statements of some code, but for those of the closures and declarations in it.
private final class ReturnCounter: SyntaxAnyVisitor {
  private(set) var count: Int = 0

  init(_ statements: CodeBlockItemListSyntax) {
    super.init(viewMode: .sourceAccurate)
    walk(statements)
  }

  override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
    if node.is(ReturnStmtSyntax.self) { count += 1 }
    return node.is(ClosureExprSyntax.self) || node.is(DeclSyntax.self) ? .skipChildren : .visitChildren
  }
}

/// Only a mark, for `#Preview` to find.
enum PreviewableMacro: PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] {
    []
  }
}
