/// Converts between models and the value of a relationship: `Model`, `Model?`, `[Model]` or `[Model]?`.
final class RelationshipShape {
  let target: any PersistentModel.Type
  let isToMany: Bool
  /// Makes the property's value. A relationship to one that is not optional needs one model.
  let value: ([Instance]) -> Any
  /// The models at some positions of a value, or all of them.
  let models: (Any, Range<Int>?) -> [any PersistentModel]
  /// Compares an array with the addresses of the models that it held before.
  let edit: (Any, [ObjectIdentifier]) -> ArrayEdit

  /// The start of an array.
  let prefix: (Any, Int) -> Any
  /// Changes an array in place: appends a model, or with none removes the one at a position.
  let patch: (inout Any?, Instance?, Int) -> Void

  /// `nil` for the type of an attribute.
  static func of(_ type: Any.Type) -> RelationshipShape? {
    let optional: Any.Type? = (type as? any OptionalValue.Type)?.wrappedType
    if let array = (optional ?? type) as? any ModelArray.Type {
      return toMany(array.elementType, isOptional: optional != nil)
    }
    return ((optional ?? type) as? any PersistentModel.Type).map { toOne($0, isOptional: optional != nil) }
  }

  private init<Model: PersistentModel>(
    target: Model.Type, isToMany: Bool, value: @escaping ([Model]) -> Any, array: @escaping (Any) -> [Model]
  ) {
    self.target = target
    self.isToMany = isToMany
    self.value = { value($0.map { $0.model(as: Model.self) }) }
    models = { value, range in
      let all: [Model] = array(value)
      return all[range ?? all.indices].map { $0 }
    }
    prefix = { value(Array(array($0).prefix($1))) }
    patch = { held, addition, position in
      guard var models: [Model] = held.take().map(array) else { return }
      if let addition { models.append(addition.model(as: Model.self)) } else { models.remove(at: position) }
      held = value(models)
    }
    edit = { ArrayEdit(from: $1, to: array($0)) }
  }

  private static func toOne<Model: PersistentModel>(_ type: Model.Type, isOptional: Bool) -> RelationshipShape {
    RelationshipShape(
      target: type, isToMany: false, value: { isOptional ? $0.first as Any : $0[0] },
      array: { (isOptional ? cast($0, to: Model?.self) : cast($0, to: Model.self)).map { [$0] } ?? [] })
  }

  private static func toMany<Model: PersistentModel>(_ type: Model.Type, isOptional: Bool) -> RelationshipShape {
    RelationshipShape(
      target: type, isToMany: true, value: { isOptional ? [Model]?.some($0) as Any : $0 },
      array: { isOptional ? cast($0, to: [Model]?.self) ?? [] : cast($0, to: [Model].self) })
  }
}

private protocol ModelArray {
  static var elementType: any PersistentModel.Type { get }
}

extension Array: ModelArray where Element: PersistentModel {
  fileprivate static var elementType: any PersistentModel.Type { Element.self }
}
