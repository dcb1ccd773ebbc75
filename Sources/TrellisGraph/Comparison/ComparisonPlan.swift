import Glibc

/// How to compare two values of one type, worked out once per type.
///
/// Sound because a plan is only given pointers to initialised values of its own type, and reaches fields only at
/// the offsets and types that the runtime reports. Identical bytes are always the same value, so comparing bytes is
/// the safe answer for any type that cannot be looked into.
package final class ComparisonPlan: @unchecked Sendable {
  enum Outcome {
    case different
    case same
    /// The same, though `==` would deny it.
    case sameWithNaN

    mutating func combine(with part: Outcome) {
      if part != .same { self = part }
    }
  }

  /// Takes two values and how many heap boxes deep they lie.
  typealias Function = (UnsafeRawPointer, UnsafeRawPointer, Int) -> Outcome

  /// Past this depth values count as different, so that a long linked list cannot overflow the stack.
  static let depthLimit: Int = 64

  private static let cache: Locked<[ObjectIdentifier: ComparisonPlan]> = Locked([:])

  /// Picks the types which, if they are plain data with no `==` of their own, ignore that of their fields too.
  package static let isComparedPlainly: Locked<@Sendable (Any.Type) -> Bool> = Locked { _ in false }

  let compare: Function
  /// Whether comparing bytes gives exactly the same answer.
  let isBitwise: Bool
  let mayHoldNaN: Bool

  init(isBitwise: Bool = false, mayHoldNaN: Bool, compare: @escaping Function) {
    self.isBitwise = isBitwise
    self.mayHoldNaN = mayHoldNaN
    self.compare = compare
  }

  package static func of(_ type: Any.Type) -> ComparisonPlan {
    if let plan = cache.withValue({ $0[ObjectIdentifier(type)] }) { return plan }
    func open<Value>(_ type: Value.Type) -> ComparisonPlan { make(for: type) }
    let plan: ComparisonPlan = _openExistential(type, do: open)
    cache.withValue { $0[ObjectIdentifier(type)] = plan }
    return plan
  }

  /// Compares two values with the automatic comparison.
  package static func areSame<Value>(_ first: Value, _ second: Value) -> Bool {
    of(Value.self).compare(first, second, depth: 0) != .different
  }

  func compare<Value>(_ first: Value, _ second: Value, depth: Int) -> Outcome {
    withUnsafePointer(to: first) { first in withUnsafePointer(to: second) { compare(first, $0, depth) } }
  }

  static func bytes(count: Int) -> ComparisonPlan {
    ComparisonPlan(isBitwise: true, mayHoldNaN: false) { first, second, _ in
      memcmp(first, second, count) == 0 ? .same : .different
    }
  }

  /// A plan that is given its values with their type.
  static func typed<Value>(
    _ type: Value.Type, mayHoldNaN: Bool,
    compare: @escaping (UnsafePointer<Value>, UnsafePointer<Value>, Int) -> Outcome
  ) -> ComparisonPlan {
    ComparisonPlan(mayHoldNaN: mayHoldNaN) { first, second, depth in
      compare(first.assumingMemoryBound(to: Value.self), second.assumingMemoryBound(to: Value.self), depth)
    }
  }

  private static func make<Value>(for type: Value.Type) -> ComparisonPlan {
    if let type = Conformances.cast(type, to: (any SelfComparing.Type).self) { return selfComparing(type) }
    if type == Double.self { return floatingPoint(Double.self) }
    if type == Float.self { return floatingPoint(Float.self) }
    if type == Float16.self { return floatingPoint(Float16.self) }
    if wholeNumbers.contains(where: { $0 == type }) { return bytes(count: MemoryLayout<Value>.size) }
    if type == String.self { return equatable(String.self, parts: nil) }
    // An optional's `==` only asks its payload's, and is far slower about it.
    if let type = Conformances.cast(type, to: (any OptionalType.Type).self) { return type.plan(comparing: of) }
    let equatableType: (any Equatable.Type)? = Conformances.cast(type, to: (any Equatable.Type).self)
    if _isPOD(type), TypeKind(of: type) == .structure, equatableType == nil, isComparedPlainly.withValue({ $0 })(type) {
      return plain(type)
    }
    let parts: ComparisonPlan = structural(type)
    guard let equatableType else { return parts }
    let plan: ComparisonPlan = equatable(equatableType, parts: parts.mayHoldNaN ? parts : nil)
    guard Conformances.mayBeIsolated(type, (any Equatable.Type).self), let isolation = EqualityIsolation(of: type)
    else { return plan }
    return ComparisonPlan(mayHoldNaN: plan.mayHoldNaN) { first, second, depth in
      (isolation.allowsComparing(type) ? plan : parts).compare(first, second, depth)
    }
  }

  private static let wholeNumbers: [Any.Type] = [
    Int.self, UInt.self, Bool.self, Int8.self, UInt8.self, Int16.self, UInt16.self,
    Int32.self, UInt32.self, Int64.self, UInt64.self,
  ]

  private static func selfComparing<Value: SelfComparing>(_ type: Value.Type) -> ComparisonPlan {
    typed(type, mayHoldNaN: false) { first, second, _ in first.pointee.isSame(as: second.pointee) ? .same : .different }
  }

  /// By bits, so that NaN is the same as itself, and 0 differs from -0 as it does under division.
  private static func floatingPoint<Value: FloatingPoint>(_ type: Value.Type) -> ComparisonPlan {
    ComparisonPlan(isBitwise: true, mayHoldNaN: true) { first, second, _ in
      guard memcmp(first, second, MemoryLayout<Value>.size) == 0 else { return .different }
      return first.load(as: Value.self).isNaN ? .sameWithNaN : .same
    }
  }

  /// `==` has the last word, unless `parts` finds the values alike in everything and a NaN to blame.
  private static func equatable<Value: Equatable>(_ type: Value.Type, parts: ComparisonPlan?) -> ComparisonPlan {
    typed(type, mayHoldNaN: parts != nil) { first, second, depth in
      if first.pointee == second.pointee { return .same }
      return parts?.compare(first, second, depth) == .sameWithNaN ? .sameWithNaN : .different
    }
  }
}
