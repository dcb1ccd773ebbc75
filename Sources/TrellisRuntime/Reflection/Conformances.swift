import Synchronization

/// Casts of types to protocols that do not search the whole process.
///
/// For each new pair of a type and a protocol, `as?` reads every conformance in the program and its libraries, which
/// takes about a tenth of a millisecond. A first frame asks about a thousand pairs. So this reads the conformances once
/// for each protocol, and leaves to `as?` only what it cannot be sure of.
///
/// `Target` is always the metatype of one protocol, such as `any View.Type`.
package enum Conformances {
  private enum Answer {
    case no
    /// With the address of the witness table.
    case yes(UInt)
    case uncertain
  }

  private struct Index {
    /// A library that is loaded later brings conformances of its own.
    var imageCount: Int = 0
    /// By the descriptor of the protocol, and then by that of the type.
    var records: [UInt: [UInt: [ConformanceRecord]]] = [:]
  }

  private static let index: Mutex<Index> = Mutex(Index())

  /// The same as `type as? Target`.
  package static func cast<Target>(_ type: Any.Type, to target: Target.Type) -> Target? {
    SelfCheck.conformances
    return uncheckedCast(type, to: target)
  }

  /// The same as `type is Target`.
  package static func includes<Target>(_ type: Any.Type, _ target: Target.Type) -> Bool {
    if case .some = cast(type, to: target) { true } else { false }
  }

  /// False if the type does not conform, or does so on any actor. Otherwise ask `EqualityIsolation`.
  package static func mayBeIsolated(_ type: Any.Type, _ target: Any.Type) -> Bool {
    SelfCheck.conformances
    if case .uncertain = answer(Metadata(type), Metadata(target).existentialProtocol) { return true }
    return false
  }

  fileprivate static func uncheckedCast<Target>(_ type: Any.Type, to target: Target.Type) -> Target? {
    switch answer(Metadata(type), Metadata(target).existentialProtocol) {
    case .no: .none
    case .yes(let table): .some(unsafeBitCast((Metadata(type).address, table), to: Target.self))
    case .uncertain: type as? Target
    }
  }

  private static func answer(_ type: Metadata, _ wanted: UInt) -> Answer {
    guard let descriptors: [UInt] = type.descriptors else { return .uncertain }
    let found: [ConformanceRecord] = descriptors.flatMap { records(of: $0, for: wanted) }
    if found.isEmpty { return .no }
    guard found.count == 1, !type.isClass, let conditions: [ConformanceRecord.Condition] = found[0].conditions else {
      return .uncertain
    }
    var tables: [UInt] = []
    for condition: ConformanceRecord.Condition in conditions {
      guard let argument: Metadata = type.argument(at: condition.parameter) else { return .uncertain }
      let outcome: Answer = answer(argument, condition.wanted)
      guard case .yes(let table) = outcome else { return outcome }
      tables.append(table)
    }
    return .yes(found[0].witnessTable(for: type, conditions: tables))
  }

  private static func records(of type: UInt, for wanted: UInt) -> [ConformanceRecord] {
    let imageCount: Int = ConformanceRecord.imageCount
    return index.withLock { index in
      if index.imageCount != imageCount { index = Index(imageCount: imageCount) }
      if index.records[wanted] == nil {
        index.records[wanted] = Dictionary(grouping: ConformanceRecord.all(to: wanted), by: \.typeDescriptor)
      }
      return index.records[wanted]?[type] ?? []
    }
  }
}

private protocol Numbered {
  static var number: Int { get }
}

extension SelfCheck {
  private struct Always<Value>: Numbered {
    static var number: Int { MemoryLayout<Value>.size }
  }

  fileprivate struct Sometimes<Other, Value> {}

  private class Base: Numbered {
    class var number: Int { 3 }
  }

  private final class Derived: Base {}

  fileprivate static let conformances: Void = {
    func number(of type: Any.Type) -> Int? { Conformances.uncheckedCast(type, to: (any Numbered.Type).self)?.number }
    require(number(of: Always<Int16>.self) == 2, otherwise: "a conformance is not found among its image's records")
    require(
      number(of: Sometimes<Int, Always<Int32>>.self) == 4 && number(of: Sometimes<Always<Int>, Int>.self) == nil,
      otherwise: "the conditions of a conformance are recorded otherwise")
    let descriptors: [UInt]? = Metadata(Derived.self).descriptors
    let records: [ConformanceRecord] = ConformanceRecord.all(to: Metadata((any Numbered.Type).self).existentialProtocol)
    require(
      descriptors?.count == 2 && records.contains { $0.typeDescriptor == descriptors?.last },
      otherwise: "a class's descriptor or superclass is elsewhere in its metadata")
  }()
}

extension SelfCheck.Sometimes: Numbered where Value: Numbered {
  static var number: Int { Value.number }
}
