/// Makes a property in an extension of `EnvironmentValues`, `ContainerValues`, `FocusedValues` or `Transaction` into an
/// entry.
///
/// The initial value is the default. An optional needs none.
@attached(accessor) @attached(peer, names: prefixed(__Key_))
public macro Entry() = #externalMacro(module: "TrellisMacros", type: "EntryMacro")

/// Part of the expansion of `@Entry`, and not for use on its own.
@attached(accessor)
public macro _EntryDefault() = #externalMacro(module: "TrellisMacros", type: "EntryDefaultMacro")
