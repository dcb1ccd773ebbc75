/// A relationship to many. It can be changed without being read, since it keeps its changes apart from its members.
final class LinkList {
  /// `nil` until they have been read from the store.
  private(set) var members: OrderedInstances?
  /// The members that a save must put at the end, in order: those that were added, and those that were moved.
  private(set) var tail: OrderedInstances = OrderedInstances()
  private(set) var added: Set<Instance> = []
  private(set) var removed: Set<Instance> = []
  /// The members as the property's getter gives them.
  var array: Any? = nil
  /// The models that `array` had when it was made.
  var addresses: [ObjectIdentifier]? = nil
  /// The undo group that has a record of the order.
  var undoGroup: UndoGroup? = nil
  /// Set while `array` has been read since the last change. A loop that does both is then spared making it again.
  private var readShape: RelationshipShape? = nil

  init(isStored: Bool) {
    members = isStored ? nil : OrderedInstances()
  }

  func value(as shape: RelationshipShape) -> Any {
    readShape = shape
    if let array { return array }
    let all: [Instance] = members?.all ?? []
    let value: Any = shape.value(all)
    array = value
    addresses = all.map(\.address)
    return value
  }

  /// Takes an array that has just the members as the one to give.
  func keep(_ value: Any, addresses: [ObjectIdentifier], as shape: RelationshipShape) {
    array = value
    self.addresses = addresses
    readShape = shape
  }

  /// Applies the changes to what the store has.
  func load(_ stored: [Instance]) {
    let present: Set<Instance> = tail.isEmpty ? [] : Set(stored)
    let kept: [Instance] = stored.filter { !removed.contains($0) && !tail.contains($0) }
    members = OrderedInstances(kept + tail.all.filter { added.contains($0) || present.contains($0) })
  }

  func add(_ member: Instance) {
    members?.append(member)
    tail.append(member)
    added.insert(member)
    removed.remove(member)
    guard let shape: RelationshipShape = readShape.take(), array != nil, addresses != nil else { return forgetArray() }
    shape.patch(&array, member, 0)
    addresses?.append(member.address)
  }

  func remove(_ member: Instance) {
    members?.remove(member)
    tail.remove(member)
    added.remove(member)
    removed.insert(member)
    guard let shape: RelationshipShape = readShape.take(), array != nil,
      let position: Int = addresses?.first == member.address ? 0 : addresses?.lastIndex(of: member.address)
    else { return forgetArray() }
    shape.patch(&array, nil, position)
    addresses?.remove(at: position)
  }

  /// Puts the members in a new order, which has each of them once.
  func arrange(_ order: [Instance]) {
    // Those at the start that are still in their stored order keep their positions.
    var unmoved: ArraySlice<Instance> = (members?.all ?? []).filter { !tail.contains($0) }[...]
    let moved: ArraySlice<Instance> = order.drop { member in
      unmoved = unmoved.drop { $0 != member }
      return !unmoved.isEmpty
    }
    tail = OrderedInstances(Array(moved))
    members = OrderedInstances(order)
    forgetArray()
  }

  /// For a model whose rows have been deleted, and must be written again.
  func markAllAsAdded() {
    tail = members ?? tail
    added = Set(tail.all)
    removed = []
  }

  func forgetChanges() {
    tail = OrderedInstances()
    added = []
    removed = []
  }

  func unload() {
    members = nil
    forgetArray()
  }

  private func forgetArray() {
    array = nil
    addresses = nil
  }
}

/// A set of models in an order. Removing one leaves a hole, so that it need not move the rest.
struct OrderedInstances {
  private var places: [Instance?]
  private var indices: [ObjectIdentifier: Int]

  /// - Parameter instances: No two may be the same.
  init(_ instances: [Instance] = []) {
    places = instances
    indices = Dictionary(uniqueKeysWithValues: zip(instances.lazy.map(\.address), 0...))
  }

  var all: [Instance] { places.compactMap { $0 } }
  var count: Int { indices.count }
  var isEmpty: Bool { indices.isEmpty }

  subscript(address: ObjectIdentifier) -> Instance? { indices[address].flatMap { places[$0] } }

  func contains(_ instance: Instance) -> Bool { indices[instance.address] != nil }

  mutating func append(_ instance: Instance) {
    guard !contains(instance) else { return }
    indices[instance.address] = places.count
    places.append(instance)
  }

  mutating func remove(_ instance: Instance) {
    guard let index: Int = indices.removeValue(forKey: instance.address) else { return }
    places[index] = nil
    if places.count > 2 * indices.count + 16 { self = OrderedInstances(all) }
  }
}
