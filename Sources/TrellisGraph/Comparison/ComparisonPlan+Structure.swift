// Plans that look inside a value. `ComparisonPlan` says why the pointer work is sound.

extension ComparisonPlan {
  static func structural<Value>(_ type: Value.Type) -> ComparisonPlan {
    if let type = Conformances.cast(type, to: (any ComparedByElements.Type).self) { return type.elementPlan() }
    switch TypeKind(of: type) {
    case .structure, .tuple: return fields(of: type)
    case .enumeration: return cases(of: type)
    case .existential: return existential(type)
    case .other: return bytes(count: MemoryLayout<Value>.size)
    }
  }

  /// For plain data: looks through every struct in it, and asks none for its `==`.
  static func plain(_ type: Any.Type) -> ComparisonPlan {
    func open<Value>(_ type: Value.Type) -> ComparisonPlan {
      if let type = Conformances.cast(type, to: (any OptionalType.Type).self) { return type.plan(comparing: plain) }
      let isOpaque: Bool =
        type == Bool.self || Conformances.includes(type, (any SelfComparing.Type).self)
        || Conformances.includes(type, (any Numeric.Type).self)
      return !isOpaque && [.structure, .tuple].contains(TypeKind(of: type))
        ? fields(of: type, comparing: plain) : of(type)
    }
    return _openExistential(type, do: open)
  }

  static func fields<Value>(of type: Value.Type, comparing plan: (Any.Type) -> ComparisonPlan = of)
    -> ComparisonPlan
  {
    let fields: [StoredField] = StoredField.all(in: type)
    guard accountForEveryByte(fields, of: type) else { return bytes(count: MemoryLayout<Value>.size) }
    let parts: [(offset: Int, plan: ComparisonPlan)] = fields.map { field in
      (field.offset, field.isStrong ? plan(field.type) : bytes(count: layout(of: field.type).size))
    }
    return ComparisonPlan(mayHoldNaN: parts.contains { $0.plan.mayHoldNaN }) { first, second, depth in
      var outcome: Outcome = .same
      for part in parts where outcome != .different {
        outcome.combine(with: part.plan.compare(first + part.offset, second + part.offset, depth))
      }
      return outcome
    }
  }

  /// Reflection omits C's bit-fields and unions, and all fields in a module built without its metadata.
  private static func accountForEveryByte<Value>(_ fields: [StoredField], of type: Value.Type) -> Bool {
    if _isPOD(type), _typeName(type).hasPrefix("__C.") { return false }
    var end: Int = 0
    for field in fields {
      let (size, alignment): (Int, Int) = layout(of: field.type)
      guard size > 0 else { continue }
      guard field.offset - end < alignment else { return false }
      end = field.offset + size
    }
    return end == MemoryLayout<Value>.size
  }

  private static func layout(of type: Any.Type) -> (size: Int, alignment: Int) {
    func measure<Value>(_ type: Value.Type) -> (size: Int, alignment: Int) {
      (MemoryLayout<Value>.size, MemoryLayout<Value>.alignment)
    }
    return _openExistential(type, do: measure)
  }

  private static func cases<Value>(of type: Value.Type) -> ComparisonPlan {
    EnumCase.check()
    let identical: ComparisonPlan = bytes(count: MemoryLayout<Value>.size)
    // Skipping shared boxes keeps a tree from taking exponential time, but overlooks the NaN that excuses an `==`.
    let skipsIdentical: Bool = !Conformances.includes(type, (any Equatable.Type).self)
    // An enum that fits in a byte has no room for a float, which spares most enums a second look after `==`.
    return typed(type, mayHoldNaN: MemoryLayout<Value>.size > 1) { first, second, depth in
      if skipsIdentical, identical.compare(first, second, depth) == .same { return .same }
      guard EnumCase.tag(at: first) == EnumCase.tag(at: second) else { return .different }
      if let old = EnumCase.payload(of: first.pointee), let new = EnumCase.payload(of: second.pointee) {
        let outcome: Outcome = compareBoxed(old, new, depth: depth)
        if outcome != .different { return outcome }
      } else if EnumCase.isReflectable(first.pointee) {
        return .same
      }
      return identical.compare(first, second, depth)
    }
  }

  private static func existential<Value>(_ type: Value.Type) -> ComparisonPlan {
    typed(type, mayHoldNaN: true) { first, second, depth in compareBoxed(first.pointee, second.pointee, depth: depth) }
  }

  private static func compareBoxed(_ first: Any, _ second: Any, depth: Int) -> Outcome {
    guard depth < depthLimit, type(of: first) == type(of: second) else { return .different }
    // Opening the value itself would recurse for ever on an existential inside `Any`.
    func open<Value>(_ type: Value.Type) -> Outcome {
      guard let first = first as? Value, let second = second as? Value else { return .different }
      return of(type).compare(first, second, depth: depth + 1)
    }
    return _openExistential(type(of: first), do: open)
  }

  /// Compares equally many elements. Their plan is looked up late, since a type may hold a collection of itself.
  fileprivate static func compare<Element>(_ first: Span<Element>, _ second: Span<Element>, depth: Int) -> Outcome {
    guard depth < depthLimit else { return .different }
    let plan: ComparisonPlan = of(Element.self)
    return first.withUnsafeBufferPointer { first in
      second.withUnsafeBufferPointer { second in
        guard let old = first.baseAddress, let new = second.baseAddress else { return .same }
        var outcome: Outcome = .same
        for index in 0..<first.count where outcome != .different {
          outcome.combine(with: plan.compare(old + index, new + index, depth + 1))
        }
        return outcome
      }
    }
  }

  /// A plan for a collection that is one reference to its storage, which is the same if that reference is.
  fileprivate static func storage<Value: Collection>(
    of type: Value.Type, compare: @escaping (Value, Value, Int) -> Outcome
  ) -> ComparisonPlan {
    let identical: ComparisonPlan = bytes(count: MemoryLayout<Value>.size)
    return typed(type, mayHoldNaN: true) { first, second, depth in
      if identical.compare(first, second, depth) == .same { return .same }
      return first.pointee.count == second.pointee.count ? compare(first.pointee, second.pointee, depth) : .different
    }
  }
}

private protocol ComparedByElements {
  static func elementPlan() -> ComparisonPlan
}

protocol OptionalType {
  static func plan(comparing plan: (Any.Type) -> ComparisonPlan) -> ComparisonPlan
}

extension Optional: OptionalType {
  static func plan(comparing plan: (Any.Type) -> ComparisonPlan) -> ComparisonPlan {
    EnumCase.check()
    let wrapped: ComparisonPlan = plan(Wrapped.self)
    return .typed(Self.self, mayHoldNaN: wrapped.mayHoldNaN) { first, second, depth in
      guard EnumCase.tag(at: first) == EnumCase.tag(at: second) else { return .different }
      // The payload is case 0, and lies at the optional's own address.
      return EnumCase.tag(at: first) == 0 ? wrapped.compare(first, second, depth) : .same
    }
  }
}

extension Array: ComparedByElements {
  fileprivate static func elementPlan() -> ComparisonPlan {
    .storage(of: Self.self) { ComparisonPlan.compare($0.span, $1.span, depth: $2) }
  }
}

extension ContiguousArray: ComparedByElements {
  fileprivate static func elementPlan() -> ComparisonPlan {
    .storage(of: Self.self) { ComparisonPlan.compare($0.span, $1.span, depth: $2) }
  }
}

extension ArraySlice: ComparedByElements {
  fileprivate static func elementPlan() -> ComparisonPlan {
    .storage(of: Self.self) { first, second, depth in
      first.startIndex == second.startIndex ? ComparisonPlan.compare(first.span, second.span, depth: depth) : .different
    }
  }
}

extension Dictionary: ComparedByElements {
  fileprivate static func elementPlan() -> ComparisonPlan {
    .storage(of: Self.self) { first, second, depth in
      let old: [Value] = Array(first.values)
      let new: [Value] = first.keys.compactMap { second[$0] }
      return old.count == new.count ? ComparisonPlan.compare(old.span, new.span, depth: depth) : .different
    }
  }
}
