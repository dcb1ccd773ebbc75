import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// `#Rule`: makes a rule that runs its closure. Nothing needs to look inside one, so any Swift may stand there.
enum TipRuleMacro: ExpressionMacro {
  static var formatMode: FormatMode { .disabled }

  static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext)
    -> ExprSyntax
  {
    let arguments: [String] =
      node.arguments.map(\.expression.description) + (node.trailingClosure.map { [$0.description] } ?? [])
    return "TrellisTips.Tips.Rule(\(raw: arguments.joined(separator: ", ")))"
  }
}
