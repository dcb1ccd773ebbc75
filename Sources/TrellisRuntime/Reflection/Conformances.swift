import Synchronization

/// Casts of types to protocols that do not search the whole process.
///
/// For each new pair of a type and a protocol, `as?` reads every conformance in the program and its libraries, which
/// takes about a tenth of a millisecond. A first frame asks about a thousand pairs. So this reads the conformances once
/// for each protocol, and leaves to `as?` only the cases that need thought: classes, and conformances with conditions.
///
/// Sound because it only reads records that the compiler emitted, as the runtime does, and no image is ever unloaded.
package enum Conformances {
  private enum Declaration {
    case absent
    /// With the address of its record.
    case unconditional(UInt)
    case uncertain
  }

  private struct Index {
    /// A library that is loaded later brings conformances of its own.
    var imageCount: Int = 0
    /// By the descriptor of the protocol, and then by that of the type.
    var declarations: [UInt: [UInt: Declaration]] = [:]
  }

  private static let index: Mutex<Index> = Mutex(Index())

  /// The same as `type as? Target`, where `Target` is the metatype of one protocol, such as `any View.Type`.
  package static func cast<Target>(_ type: Any.Type, to target: Target.Type) -> Target? {
    SelfCheck.conformances
    return uncheckedCast(type, to: target)
  }

  /// The same as `type is Target`.
  package static func includes<Target>(_ type: Any.Type, _ target: Target.Type) -> Bool {
    if case .some = cast(type, to: target) { true } else { false }
  }

  /// False if the type cannot conform. True if it does, or would with other generic arguments.
  package static func mayInclude<Target>(_ type: Any.Type, _ target: Target.Type) -> Bool {
    SelfCheck.conformances
    if case .absent = declaration(of: type, for: target) { return false }
    return descriptor(of: type) != nil || type is Target
  }

  /// Whether the type is known to conform whatever its generic arguments, and on any actor.
  package static func isUnconditional(_ type: Any.Type, _ target: Any.Type) -> Bool {
    SelfCheck.conformances
    if case .unconditional = declaration(of: type, for: target) { return true } else { return false }
  }

  fileprivate static func uncheckedCast<Target>(_ type: Any.Type, to target: Target.Type) -> Target? {
    switch declaration(of: type, for: target) {
    case .absent:
      return .none
    case .uncertain:
      return type as? Target
    case .unconditional(let record):
      let metadata: UInt = unsafeBitCast(type, to: UInt.self)
      return .some(unsafeBitCast((metadata, witnessTable(record, metadata)), to: Target.self))
    }
  }

  private static func declaration(of type: Any.Type, for target: Any.Type) -> Declaration {
    guard let descriptor: UInt = descriptor(of: type) else { return .uncertain }
    // The metatype points to the existential, which lists its protocols after a kind, flags and a count.
    let wanted: UInt = word(at: word(at: unsafeBitCast(target, to: UInt.self) + 8) + 16)
    var imageCount: Int = 0
    forEachImage { _ in imageCount += 1 }
    return index.withLock { index in
      if index.imageCount != imageCount { index = Index(imageCount: imageCount) }
      if index.declarations[wanted] == nil { index.declarations[wanted] = declarations(of: wanted) }
      return index.declarations[wanted]?[descriptor] ?? .absent
    }
  }

  /// `nil` unless the type is a struct or an enum that has one descriptor. A type from C may have several.
  private static func descriptor(of type: Any.Type) -> UInt? {
    guard [.structure, .enumeration].contains(TypeKind(of: type)) else { return nil }
    let descriptor: UInt = word(at: unsafeBitCast(type, to: UInt.self) + 8)
    let isUnique: Bool = load(UInt32.self, at: descriptor) & 0x40 != 0
    return isUnique ? descriptor : nil
  }

  private static func declarations(of wanted: UInt) -> [UInt: Declaration] {
    var declarations: [UInt: Declaration] = [:]
    forEachImage { sections in
      // After four words come the ranges of the protocols and then of the conformances.
      let start: UInt = word(at: sections + 48)
      for entry: UInt in stride(from: start, to: start + word(at: sections + 56), by: 4) {
        let record: UInt = target(ofOffsetAt: entry)
        guard record != entry else { continue }
        // An odd offset leads to a pointer.
        let named: UInt = target(ofOffsetAt: record)
        guard (named & 1 == 0 ? named : word(at: named - 1)) == wanted else { continue }
        let flags: UInt32 = load(UInt32.self, at: record + 12)
        let isIndirect: Bool = flags & 0x38 == 0x08
        let reference: UInt = target(ofOffsetAt: record + 4)
        let type: UInt = isIndirect ? word(at: reference) : reference
        // These bits count its requirements, and say whether it is isolated to an actor.
        let isPlain: Bool = flags & 0x0008_FF00 == 0 && declarations[type] == nil
        declarations[type] = isPlain ? .unconditional(record) : .uncertain
      }
    }
    return declarations
  }

  private static func forEachImage(_ visit: (UInt) -> Void) {
    withoutActuallyEscaping(visit) { visit in
      withUnsafePointer(to: Visitor(visit: visit)) { visitor in
        enumerateSections(
          { sections, visitor in
            visitor.assumingMemoryBound(to: Visitor.self).pointee.visit(sections)
            return true
          }, visitor)
      }
    }
  }

  private static func target(ofOffsetAt address: UInt) -> UInt {
    address &+ UInt(bitPattern: Int(load(Int32.self, at: address)))
  }

  private static func word(at address: UInt) -> UInt { load(UInt.self, at: address) }

  private static func load<Value: BitwiseCopyable>(_ type: Value.Type, at address: UInt) -> Value {
    UnsafeRawPointer(bitPattern: address).unsafelyUnwrapped.loadUnaligned(as: type)
  }
}

private struct Visitor {
  let visit: (UInt) -> Void
}

private protocol Numbered {
  static var number: Int { get }
}

extension SelfCheck {
  private struct Always<Value>: Numbered {
    static var number: Int { MemoryLayout<Value>.size }
  }

  fileprivate struct Sometimes<Value> {}

  fileprivate static let conformances: Void = {
    func number(of type: Any.Type) -> Int? { Conformances.uncheckedCast(type, to: (any Numbered.Type).self)?.number }
    require(number(of: Always<Int16>.self) == 2, otherwise: "a conformance is not found among its image's records")
    require(
      number(of: Sometimes<Int>.self) == nil, otherwise: "a conformance with a condition is taken to have none")
  }()
}

extension SelfCheck.Sometimes: Numbered where Value: Numbered {
  static var number: Int { Value.number }
}

@_extern(c, "swift_enumerateAllMetadataSections")
private func enumerateSections(_ visit: @convention(c) (UInt, UnsafeRawPointer) -> Bool, _ context: UnsafeRawPointer)

@_extern(c, "trellis_witness_table")
private func witnessTable(_ conformance: UInt, _ type: UInt) -> UInt
