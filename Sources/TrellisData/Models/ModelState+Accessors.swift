import Foundation

// What the getters and setters of a model call.
extension _ModelState {
  public func get<Value>(_ number: Int, in modelClass: _ModelClass, of model: some PersistentModel) -> Value {
    let property: Property = modelClass.declared(number)
    let session: Session? = session
    session?.lock()
    defer { session?.unlock() }
    guard successor == nil, !slots.isEmpty, case .value(let value) = slots[property.slot] else {
      return cast(Instance(model).read(property), to: Value.self)
    }
    noteRead(of: property, in: model)
    return cast(value, to: Value.self)
  }

  public func set<Value>(_ number: Int, in modelClass: _ModelClass, of model: some PersistentModel, to value: Value) {
    let property: Property = modelClass.declared(number)
    // As in an initializer, when nothing needs to be told.
    guard session == nil, observers == nil, !slots.isEmpty, property.relationship == nil else {
      return Instance(model).write(value, to: property)
    }
    slots[property.slot] = .value(value)
  }

  /// Gets a value that is about to be changed and set. An array of models is given up, so that it is not copied.
  ///
  /// - Parameter type: Never called. It names the type of a property that does not state one.
  public func take<Value>(
    _ number: Int, in modelClass: _ModelClass, of model: some PersistentModel, like type: @autoclosure () -> Value
  ) -> Value {
    let instance: Instance = Instance(model)
    let property: Property = modelClass.declared(number)
    return instance.locked {
      let value: Value = cast(instance.read(property), to: Value.self)
      if case .many(let list) = instance.state.slots[property.slot] { list.array = nil }
      return value
    }
  }

  fileprivate func noteRead(of property: Property, in model: AnyObject) {
    let observers: Observers = observers ?? Observers()
    self.observers = observers
    property.declaration.announcer.access(model, by: observers)
    if let session, session.reads != nil { session.reads?.insert(property) }
  }
}

extension Instance {
  /// Apps do pass models between threads, and that must not corrupt a context.
  func locked<Result>(_ body: () throws -> Result) rethrows -> Result {
    guard let session: Session = state.session else { return try body() }
    return try session.locked(body)
  }

  /// The value of a property, as its getter gives it.
  func read(_ property: Property) -> Any {
    locked {
      state.noteRead(of: property, in: model)
      if case .value(let value) = state.slots[property.slot] { return value }
      do {
        if let value: Any = try load(property) { return value }
      } catch {
        report("\(property) cannot be read. \(error)", hint: "It reads as empty until the store can be read again.")
      }
      return emptyValue(of: property)
    }
  }

  func write(_ value: Any, to property: Property) {
    locked {
      guard property.relationship != nil else { return setValue(value, of: property) }
      do {
        try relate(value, by: property)
      } catch {
        let summary: String = "\(property) cannot be changed. \(error)"
        state.session?.refusal = SwiftDataError(.modelValidationFailure, summary)
        report(summary, hint: "The relationship is as it was.")
      }
    }
  }

  /// Makes a change, and tells the property's readers.
  func announcing(_ property: Property, _ change: () -> Void) {
    guard let observers: Observers = state.observers else { return change() }
    property.declaration.announcer.willSet(model, by: observers)
    change()
    property.declaration.announcer.didSet(model, by: observers)
  }

  /// The value of an attribute, read from the store if need be. `nil` if it has none.
  func attribute(_ property: Property) throws -> Any? {
    if case .deferred = state.slots[property.slot] { try state.session?.loadDeferred(property, of: self) }
    guard case .value(let value) = state.slots[property.slot] else { return nil }
    return value
  }

  /// The value of an attribute as the store would have it.
  func storedValue(of property: Property) throws -> SQLValue {
    try attribute(property).map(property.encode) ?? .null
  }

  private func load(_ property: Property) throws -> Any? {
    guard let shape: RelationshipShape = property.relationship else { return try attribute(property) }
    if shape.isToMany { return try loadedList(of: property).value(as: shape) }
    if case .severed(let last) = state.slots[property.slot] { return shape.value([last]) }
    return try target(of: property).map { shape.value([$0]) }
  }

  private func emptyValue(of property: Property) -> Any {
    if let shape: RelationshipShape = property.relationship, shape.isToMany || property.isOptional {
      return shape.value([])
    }
    if property.isOptional, let none: Any = try? property.codec?.decode(.null) { return none }
    if property.isDeferred { return Data() }
    guard state.row != 0 || state.isDeleted else { fatalError("\(property) was read, but no initializer has set it.") }
    // A view may still show a model that another context has deleted, and that must not end the app.
    report("\(property) was read, but its value has been deleted.", hint: "Check `isDeleted` before showing a model.")
    if let shape: RelationshipShape = property.relationship {
      let id: PersistentIdentifier = PersistentIdentifier(serial: _ModelState.nextSerial(), entityName: "")
      return shape.value([Instance(missing: shape.target._modelClass, identifier: id)])
    }
    guard let value: Any = property.declaration.defaultValue?() ?? property.codec?.blank else {
      fatalError("\(property) was read from a model that has been deleted, and has no default value.")
    }
    return value
  }
}
