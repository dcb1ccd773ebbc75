import Testing
import TrellisGraph

/// Generic code and optimised code must agree on what `nil` is. This can fail only in a release build.
struct OptionalHandleTests {
  /// Never specialised, so it writes only the bytes that the runtime takes to mean `nil`.
  @_semantics("optimize.sil.specialize.generic.never") @inline(never)
  private func nothing<Value>() -> Value? { nil }

  @_semantics("optimize.sil.specialize.generic.never") @inline(never)
  private func clear<Value>(_ place: UnsafeMutablePointer<Value?>) {
    place.initialize(to: nothing())
  }

  @inline(__always)
  private func clearedValueIsNil<Value>(_ type: Value.Type) -> Bool {
    withUnsafeTemporaryAllocation(of: Value?.self, capacity: 1) { buffer in
      UnsafeMutableRawBufferPointer(buffer).initializeMemory(as: UInt8.self, repeating: 0xAB)
      clear(buffer.baseAddress!)
      return isNil(buffer[0])
    }
  }

  @inline(never)
  private func isNil<Value>(_ value: Value?) -> Bool { value == nil }

  @Test func aHandleThatGenericCodeSetsToNilIsNil() {
    #expect(clearedValueIsNil(AnyAttribute.self))
    #expect(clearedValueIsNil(Attribute<Int>.self))
    #expect(clearedValueIsNil(Input<Int>.self))
    #expect(clearedValueIsNil(Subgraph.self))
  }
}
