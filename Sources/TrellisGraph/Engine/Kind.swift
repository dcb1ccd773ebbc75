@usableFromInline typealias Kind = Ref<KindRecord>

/// What a node holds besides its value. Each public form of rule has a small adapter that conforms.
@usableFromInline
protocol NodeBody {
  associatedtype Value

  /// Does the node's work, and returns whether its value changed.
  static func run(_ node: Node) -> Bool
  static func describe(_ node: Node) -> String
  /// The user's rule inside the adapter, and its type.
  static func rule(_ node: Node) -> Any?
  static var ruleType: Any.Type { get }
}

extension NodeBody {
  @usableFromInline static func rule(_ node: Node) -> Any? { nil }
  @usableFromInline static var ruleType: Any.Type { Void.self }
}

/// How to run, compare and destroy the nodes of one body type.
///
/// Such nodes share a kind, so that each pays one word for it. A node with a name or a comparison has a copy.
/// The operations are closures rather than witnesses so that they are specialised in the module that makes the node.
@usableFromInline
struct KindRecord {
  @usableFromInline typealias Comparator = (UnsafeRawPointer, UnsafeRawPointer) -> Bool

  let run: (Node) -> Bool
  let destroy: (Node) -> Void
  let describe: (Node) -> String
  let rule: (Node) -> Any?
  let ruleType: Any.Type
  let valueType: Any.Type
  let valueOffset: Int
  let bodyOffset: Int
  let sizeClass: SizeClass
  /// `nil` until the first comparison. Planning one searches the runtime's tables, and many values are never compared.
  var isSame: Comparator? = nil
  @usableFromInline var isBitwise: Bool = false
  var name: String? = nil
  var isShared: Bool = true

  @usableFromInline
  init(
    valueType: Any.Type, valueOffset: Int, bodyOffset: Int, bodySize: Int, alignment: Int,
    run: @escaping (Node) -> Bool, destroy: @escaping (Node) -> Void, describe: @escaping (Node) -> String,
    rule: @escaping (Node) -> Any?, ruleType: Any.Type
  ) {
    self.run = run
    self.destroy = destroy
    self.describe = describe
    self.rule = rule
    self.ruleType = ruleType
    self.valueType = valueType
    self.valueOffset = valueOffset
    self.bodyOffset = bodyOffset
    sizeClass = SizeClass(generational: bodyOffset + bodySize, alignment: alignment)
  }

  @inlinable
  init<Body: NodeBody>(_ type: Body.Type) {
    self.init(
      valueType: Body.Value.self,
      valueOffset: Node.valueOffset(Body.Value.self),
      bodyOffset: Node.bodyOffset(type),
      bodySize: MemoryLayout<Body>.size,
      alignment: max(MemoryLayout<Body>.alignment, MemoryLayout<Body.Value>.alignment),
      run: { Body.run($0) },
      destroy: { node in
        if node.has(.hasValue) { node.value(Body.Value.self).deinitialize() }
        node.body(Body.self).deinitialize()
      },
      describe: { Body.describe($0) }, rule: { Body.rule($0) }, ruleType: Body.ruleType
    )
  }
}

extension Kind {
  @usableFromInline
  func areSame(_ old: UnsafeRawPointer, _ new: UnsafeRawPointer) -> Bool {
    if let isSame = record.isSame { return isSame(old, new) }
    let plan: ComparisonPlan = .of(record.valueType)
    record.isSame = { plan.compare($0, $1, 0) != .different }
    record.isBitwise = plan.isBitwise
    return areSame(old, new)
  }
}

/// The shared kinds of one graph, by body type.
struct KindTable {
  private struct Entry {
    let type: ObjectIdentifier
    let kind: Kind
  }

  private static var cacheSize: Int { 128 }

  private var all: [ObjectIdentifier: Kind] = [:]
  /// A direct-mapped cache, since hashing would cost as much as the rest of making a node.
  private var recent: TrivialStack<Entry?> = TrivialStack()

  init() {
    for _ in 0..<Self.cacheSize { recent.push(nil) }
  }

  @inline(__always)
  mutating func kind(for type: ObjectIdentifier, make: () -> KindRecord) -> Kind {
    let slot: Int =
      Int(truncatingIfNeeded: (UInt(bitPattern: type) &* 0x9E37_79B9_7F4A_7C15) >> 32) & (Self.cacheSize - 1)
    if let entry = recent[slot], entry.type == type { return entry.kind }
    let kind: Kind = find(type, make: make)
    recent[slot] = Entry(type: type, kind: kind)
    return kind
  }

  @inline(never)
  private mutating func find(_ type: ObjectIdentifier, make: () -> KindRecord) -> Kind {
    let kind: Kind = all[type] ?? .allocate(make())
    all[type] = kind
    return kind
  }

  mutating func deallocate() {
    recent.deallocate()
    for kind in all.values { kind.deallocate() }
  }
}

extension Node {
  /// Whether `new` is no different from the node's value.
  @inlinable @inline(__always)
  func holds<Value>(_ new: Value) -> Bool {
    let old: Ref<Value> = value(Value.self)
    if MemoryLayout<Value>.size == 8, _isPOD(Value.self), record.kind.record.isBitwise {
      return unsafeBitCast(new, to: UInt64.self) == old.advanced(by: 0, as: UInt64.self).record
    }
    return holdsByPlan(new)
  }

  /// Apart, since taking an address would give every rule a stack check.
  @inlinable @inline(never)
  func holdsByPlan<Value>(_ new: Value) -> Bool {
    withUnsafePointer(to: new) { new in
      guard record.kind.areSame(value(Value.self).pointer, new) else { return false }
      traceEquality(with: new)
      return true
    }
  }

  /// Keeps a rule's result unless it is the same as the last, and returns whether it did.
  @inlinable @inline(__always)
  func store<Value>(_ result: consuming Value) -> Bool {
    guard has(.hasValue) else {
      value(Value.self).initialize(to: result)
      set(.hasValue)
      return true
    }
    if !has(.uncompared), holds(result) { return false }
    value(Value.self).record = result
    return true
  }
}
