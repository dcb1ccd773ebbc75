/// Makes a type `Animatable` by all its stored variables, but those that are marked `@AnimatableIgnored`.
@attached(extension, conformances: Animatable) @attached(member, names: named(animatableData))
public macro Animatable() = #externalMacro(module: "TrellisMacros", type: "AnimatableMacro")

/// Leaves a variable out of what `@Animatable` interpolates.
@attached(peer)
public macro AnimatableIgnored() = #externalMacro(module: "TrellisMacros", type: "AnimatableIgnoredMacro")
