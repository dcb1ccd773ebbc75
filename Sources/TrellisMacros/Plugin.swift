@_spi(PluginMessage) import SwiftCompilerPluginMessageHandling
import SwiftSyntaxMacros

/// The program that the compiler starts to expand Trellis's macros.
///
/// It uses the swift-syntax that comes built with the toolchain, since building the package would cost every user
/// minutes. That copy lacks `SwiftCompilerPlugin`, whose job this type does.
@main
struct Plugin: PluginProvider {
  static func main() throws {
    try CompilerPluginMessageListener(connection: StandardIOMessageConnection(), provider: Plugin()).main()
  }

  /// - Parameter typeName: As in the macro's `#externalMacro`.
  func resolveMacro(moduleName: String, typeName: String) throws -> any Macro.Type {
    let macros: [any Macro.Type] = [
      AnimatableMacro.self, AnimatableIgnoredMacro.self, EntryMacro.self, EntryDefaultMacro.self, PredicateMacro.self,
      PreviewMacro.self, PreviewableMacro.self,
      ModelActorMacro.self, ModelMacro.self, ModelMarkMacro.self, PersistedPropertyMacro.self,
      TipParameterMacro.self, TipRuleMacro.self,
    ]
    guard let macro: any Macro.Type = macros.first(where: { "\($0)" == typeName }) else {
      throw MacroExpansionErrorMessage("this build of Trellis has no macro of type '\(typeName)'")
    }
    return macro
  }
}
