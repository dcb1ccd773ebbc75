// The records that the compiler emits for types and conformances.
//
// Sound because this only reads them, at the places where the runtime does, and no image with Swift code in it is ever
// unloaded. `SelfCheck.conformances` tries each of those places.

/// The record of one conformance.
struct ConformanceRecord {
  /// That a generic argument of the type conforms to another protocol.
  struct Condition {
    let parameter: Int
    let wanted: UInt
  }

  private let address: UInt

  static var imageCount: Int {
    var count: Int = 0
    forEachImage { _ in count += 1 }
    return count
  }

  /// The conformances to a protocol, in all the images of the process.
  static func all(to wanted: UInt) -> [ConformanceRecord] {
    var records: [ConformanceRecord] = []
    forEachImage { sections in
      // After four words come the ranges of the protocols and then of the conformances.
      let start: UInt = word(at: sections + 48)
      for entry: UInt in stride(from: start, to: start + word(at: sections + 56), by: 4) {
        let record: UInt = target(ofOffsetAt: entry)
        if record != entry, descriptor(referredToAt: record) == wanted {
          records.append(ConformanceRecord(address: record))
        }
      }
    }
    return records
  }

  private var flags: UInt32 { load(UInt32.self, at: address + 12) }

  var typeDescriptor: UInt {
    let isIndirect: Bool = flags & 0x38 == 0x08
    return isIndirect ? word(at: target(ofOffsetAt: address + 4)) : target(ofOffsetAt: address + 4)
  }

  /// `nil` if the conformance is isolated to an actor, or has a condition of any other form.
  var conditions: [Condition]? {
    guard flags & 0x8_0000 == 0 else { return nil }
    let isRetroactive: Bool = flags & 0x40 != 0
    var conditions: [Condition] = []
    for index: UInt in 0..<UInt(flags >> 8 & 0xFF) {
      // Each has flags that give its kind, the mangled name of a parameter, and a protocol.
      let requirement: UInt = address + (isRetroactive ? 20 : 16) + index * 12
      let name: UnsafePointer<CChar>? = UnsafePointer(bitPattern: target(ofOffsetAt: requirement + 4))
      guard load(UInt32.self, at: requirement) == 0x80,
        let parameter: Int = ["x", "q_", "q0_"].firstIndex(of: name.map(String.init(cString:)))
      else { return nil }
      conditions.append(Condition(parameter: parameter, wanted: descriptor(referredToAt: requirement + 8)))
    }
    return conditions
  }

  /// - Parameter conditions: The witness table for each condition.
  func witnessTable(for type: Metadata, conditions: [UInt]) -> UInt {
    makeWitnessTable(address, type.address, conditions)
  }
}

/// What the runtime keeps for one type.
struct Metadata {
  let address: UInt

  init(_ type: Any.Type) {
    address = unsafeBitCast(type, to: UInt.self)
  }

  private init(address: UInt) {
    self.address = address
  }

  private var type: Any.Type { unsafeBitCast(address, to: Any.Type.self) }

  var isClass: Bool { word(at: address) == 0 }

  /// For a type such as `any View.Type`, the descriptor of the protocol. The metatype points to the existential, which
  /// lists its protocols after a kind, flags and a count.
  var existentialProtocol: UInt { word(at: word(at: address + 8) + 16) }

  /// Those of the declarations whose conformances the type has: its own, and its superclasses'. A function or a tuple
  /// has none. `nil` for a type from C, which may have several that stand for the same.
  var descriptors: [UInt]? {
    if isClass {
      return sequence(first: address) { word(at: $0 + 8) == 0 ? nil : word(at: $0 + 8) }.map { word(at: $0 + 40) }
    }
    switch TypeKind(of: type) {
    case .structure, .enumeration:
      let descriptor: UInt = word(at: address + 8)
      let isUnique: Bool = load(UInt32.self, at: descriptor) & 0x40 != 0
      return isUnique ? [descriptor] : nil
    case .tuple:
      return []
    case .existential, .other:
      let isFunction: Bool = word(at: address) == 0x302
      return isFunction ? [] : nil
    }
  }

  /// A generic argument of a struct or an enum. `nil` unless each of its parameters is one plain type.
  func argument(at index: Int) -> Metadata? {
    // After the descriptor's seven fields and two for instantiating it come counts, flags, and a byte a parameter.
    let header: UInt = word(at: address + 8) + 36
    let count: Int = Int(load(UInt16.self, at: header))
    let arePlain: Bool = (0..<count).allSatisfy { load(UInt8.self, at: header + 8 + UInt($0)) == 0x80 }
    return arePlain && index < count ? Metadata(address: word(at: address + 16 + UInt(index) * 8)) : nil
  }
}

private func load<Value: BitwiseCopyable>(_ type: Value.Type, at address: UInt) -> Value {
  UnsafeRawPointer(bitPattern: address).unsafelyUnwrapped.loadUnaligned(as: type)
}

private func word(at address: UInt) -> UInt { load(UInt.self, at: address) }

private func target(ofOffsetAt address: UInt) -> UInt {
  address &+ UInt(bitPattern: Int(load(Int32.self, at: address)))
}

/// An odd offset leads to a pointer to the descriptor, and an even one to the descriptor itself.
private func descriptor(referredToAt address: UInt) -> UInt {
  let place: UInt = target(ofOffsetAt: address)
  return place & 1 == 0 ? place : word(at: place - 1)
}

private struct ImageVisitor {
  let visit: (UInt) -> Void
}

private func forEachImage(_ visit: (UInt) -> Void) {
  withoutActuallyEscaping(visit) { visit in
    withUnsafePointer(to: ImageVisitor(visit: visit)) { visitor in
      enumerateSections(
        { sections, visitor in
          visitor.assumingMemoryBound(to: ImageVisitor.self).pointee.visit(sections)
          return true
        }, visitor)
    }
  }
}

@_extern(c, "swift_enumerateAllMetadataSections")
private func enumerateSections(_ visit: @convention(c) (UInt, UnsafeRawPointer) -> Bool, _ context: UnsafeRawPointer)

@_extern(c, "trellis_witness_table")
private func makeWitnessTable(_ conformance: UInt, _ type: UInt, _ conditions: UnsafePointer<UInt>) -> UInt
