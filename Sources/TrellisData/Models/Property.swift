import Observation
import TrellisGraph

/// One stored property of a model class: an attribute or a relationship.
final class Property: Hashable, CustomStringConvertible, @unchecked Sendable {
  struct Declaration {
    let name: String
    let keyPath: AnyKeyPath
    let valueType: Any.Type
    let defaultValue: (() -> Any)?
    let attribute: Schema.Attribute?
    let relationship: Schema.Relationship?
    let announcer: Announcer
  }

  let declaration: Declaration
  /// Its place among the values of a model.
  let slot: Int
  /// The class that declares it. Classes are never freed.
  let owner: _ModelClass
  /// Set for an attribute of a type that can be stored.
  let codec: ValueCodec?
  let relationship: RelationshipShape?
  /// Observed, but not stored.
  let isEphemeral: Bool
  /// Read from the store only when it is first used.
  let isDeferred: Bool
  private let knownInverse: Locked<Property??> = Locked(.none)

  init(_ declaration: Declaration, slot: Int, owner: _ModelClass) {
    self.declaration = declaration
    self.slot = slot
    self.owner = owner
    relationship = RelationshipShape.of(declaration.valueType)
    codec = relationship == nil ? ValueCodec.of(declaration.valueType) : nil
    let options: [Schema.Attribute.Option] = declaration.attribute?.options ?? []
    isEphemeral = options.contains(.ephemeral)
    // Reading a property cannot throw, so there must be something to give if its row has gone.
    isDeferred = options.contains(.externalStorage) && (codec?.isOptional == true || codec?.kind == .data)
  }

  var name: String { declaration.name }
  var keyPath: AnyKeyPath { declaration.keyPath }
  var description: String { "\(owner.name).\(name)" }
  var isToMany: Bool { relationship?.isToMany == true }
  var isOptional: Bool { declaration.valueType is any OptionalValue.Type }
  var deleteRule: Schema.Relationship.DeleteRule { declaration.relationship?.deleteRule ?? .nullify }

  var isUnique: Bool { declaration.attribute?.isUnique == true || declaration.relationship?.isUnique == true }

  /// What it was called in older stores, if the app says.
  var originalName: String? {
    declaration.attribute?.statedOriginalName ?? declaration.relationship?.statedOriginalName
  }

  /// The class that a relationship leads to.
  var target: _ModelClass? { relationship?.target._modelClass }

  /// The other side of a relationship. It is found late, since two classes may name each other.
  var inverse: Property? {
    if let known: Property? = knownInverse.withValue({ $0 }) { return known }
    let found: Property? = findInverse()
    knownInverse.withValue { $0 = .some(found) }
    return found
  }

  /// An attribute's value as the store would have it.
  func encode(_ value: Any) throws -> SQLValue {
    do {
      return try codec?.encode(value) ?? .null
    } catch {
      throw SwiftDataError(.modelValidationFailure, "\(self) cannot be encoded: \(error)")
    }
  }

  static func == (first: Property, second: Property) -> Bool { first === second }

  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// A registrar's size is known only at run time, which would slow down all access to whatever held it directly.
final class Observers {
  let registrar: ObservationRegistrar = ObservationRegistrar()
}

/// Tells Observation about one property, which takes the types that the rest of the code has forgotten.
class Announcer {
  func access(_ model: AnyObject, by observers: Observers) { preconditionFailure("Abstract.") }
  func willSet(_ model: AnyObject, by observers: Observers) { preconditionFailure("Abstract.") }
  func didSet(_ model: AnyObject, by observers: Observers) { preconditionFailure("Abstract.") }
}

/// The casts are sound because a property is only used with models of the class that has it.
final class TypedAnnouncer<Model: PersistentModel, Value>: Announcer {
  private let keyPath: KeyPath<Model, Value>

  init(_ keyPath: KeyPath<Model, Value>) {
    self.keyPath = keyPath
  }

  override func access(_ model: AnyObject, by observers: Observers) {
    observers.registrar.access(unsafeDowncast(model, to: Model.self), keyPath: keyPath)
  }

  override func willSet(_ model: AnyObject, by observers: Observers) {
    observers.registrar.willSet(unsafeDowncast(model, to: Model.self), keyPath: keyPath)
  }

  override func didSet(_ model: AnyObject, by observers: Observers) {
    observers.registrar.didSet(unsafeDowncast(model, to: Model.self), keyPath: keyPath)
  }
}
