/// Makes a class into a model: its stored properties can be saved, and a view updates when one that it read changes.
@attached(
  member, conformances: _RootModel,
  names: named(_modelState), named(_modelClass), named(_$initial), named(_$class), named(init(_restoring:)),
  named(_takeInitialValues), named(_keyPaths))
@attached(memberAttribute)
@attached(extension, conformances: PersistentModel, _RootModel)
public macro Model() = #externalMacro(module: "TrellisMacros", type: "ModelMacro")

/// Says how a property of a model is stored.
///
/// - Parameter originalName: What the property was called in earlier stores.
@attached(peer)
public macro Attribute(
  _ options: Schema.Attribute.Option..., originalName: String? = nil, hashModifier: String? = nil
) =
  #externalMacro(module: "TrellisMacros", type: "ModelMarkMacro")

/// Says how a property that holds other models behaves.
@attached(peer)
public macro Relationship(
  _ options: Schema.Relationship.Option..., deleteRule: Schema.Relationship.DeleteRule = .nullify,
  minimumModelCount: Int? = 0, maximumModelCount: Int? = 0, originalName: String? = nil, inverse: AnyKeyPath? = nil,
  hashModifier: String? = nil
) = #externalMacro(module: "TrellisMacros", type: "ModelMarkMacro")

/// Leaves a property out of the store. It needs a default value, and is not observed.
@attached(peer)
public macro Transient() = #externalMacro(module: "TrellisMacros", type: "ModelMarkMacro")

/// Lists groups of properties whose values no two models may share. Saving a second such model updates the first.
@freestanding(declaration)
public macro Unique<Model: PersistentModel>(_ constraints: [PartialKeyPath<Model>]...) =
  #externalMacro(module: "TrellisMacros", type: "ModelMarkMacro")

/// Lists groups of properties by which fetches often filter or sort.
@freestanding(declaration)
public macro Index<Model: PersistentModel>(_ indices: [PartialKeyPath<Model>]...) =
  #externalMacro(module: "TrellisMacros", type: "ModelMarkMacro")

/// Lists groups of properties by which fetches often filter or sort, each with its kind of index.
@freestanding(declaration)
public macro Index<Model: PersistentModel>(_ indices: Schema.Index<Model>.Types<Model>...) =
  #externalMacro(module: "TrellisMacros", type: "ModelMarkMacro")

/// Gives an actor a context of its own, and an initializer that takes a container.
@attached(member, names: named(modelExecutor), named(modelContainer), named(init))
@attached(extension, conformances: ModelActor)
public macro ModelActor() = #externalMacro(module: "TrellisMacros", type: "ModelActorMacro")

/// Added by `@Model`, with the property's number in its class.
@attached(accessor, names: named(init), named(get), named(set), named(_modify))
@attached(peer, names: prefixed(`_`))
public macro _PersistedProperty(_ number: Int) = #externalMacro(module: "TrellisMacros", type: "PersistedPropertyMacro")
