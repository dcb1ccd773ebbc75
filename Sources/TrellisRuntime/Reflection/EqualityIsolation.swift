/// The global actor to which a type's `Equatable` conformance is isolated.
///
/// Casting a type ignores isolation and casting each value is slow, so this asks what the second would. Sound because
/// both entry points take only pointers, and the record is as large as the runtime says that it must be.
@usableFromInline
package struct EqualityIsolation {
  private var actor: UnsafeRawPointer? = nil
  private var actorWitnesses: UnsafeRawPointer? = nil

  /// Fails if `==` may be called from anywhere.
  package init?(of type: Any.Type) {
    SelfCheck.isolation
    self.init(unchecked: type)
    SelfCheck.plainConformance
  }

  fileprivate init?(unchecked type: Any.Type, conformingTo wanted: Any.Type = (any Equatable).self) {
    // An existential's metadata lists its protocols after a kind, flags and a count.
    let existential: UnsafeRawPointer = unsafeBitCast(wanted, to: UnsafeRawPointer.self)
    let descriptor: UnsafeRawPointer = existential.load(fromByteOffset: 16, as: UnsafeRawPointer.self)
    _ = withUnsafeMutablePointer(to: &self) {
      findConformance(unsafeBitCast(type, to: UnsafeRawPointer.self), descriptor, $0)
    }
    guard actor != nil else { return nil }
  }

  /// Whether the caller is on the actor.
  @inlinable
  package func allowsComparing(_ type: Any.Type) -> Bool {
    withUnsafePointer(to: self) { isInContext(unsafeBitCast(type, to: UnsafeRawPointer.self), $0) }
  }
}

extension SelfCheck {
  /// No code ever runs on it.
  @globalActor
  private actor IdleActor {
    static let shared: IdleActor = IdleActor()
  }

  /// A search for a conformance to it is quicker than for one to `Equatable`, which has thousands.
  private protocol Sample {}

  @IdleActor
  private struct Isolated: @IdleActor Sample {}

  fileprivate static let isolation: Void = {
    require(
      contextSize == MemoryLayout<EqualityIsolation>.size,
      otherwise: "the record of a conformance's isolation has another size")
    let isolation: EqualityIsolation? = EqualityIsolation(unchecked: Isolated.self, conformingTo: (any Sample).self)
    require(isolation != nil, otherwise: "an isolated conformance is not reported as one")
    require(
      isolation?.allowsComparing(Isolated.self) == false,
      otherwise: "an isolated conformance is allowed off its actor")
  }()

  /// Apart, because each question searches every conformance, and this one matters only once some type is isolated.
  fileprivate static let plainConformance: Void = require(
    EqualityIsolation(unchecked: Int.self) == nil, otherwise: "a plain conformance is reported as isolated")
}

@_silgen_name("swift_ConformanceExecutionContextSize")
nonisolated(unsafe) private var contextSize: Int

@_extern(c, "swift_conformsToProtocolWithExecutionContext")
private func findConformance(
  _ type: UnsafeRawPointer, _ descriptor: UnsafeRawPointer, _ context: UnsafeMutableRawPointer
) -> UnsafeRawPointer?

@usableFromInline @_extern(c, "swift_isInConformanceExecutionContext")
func isInContext(_ type: UnsafeRawPointer, _ context: UnsafeRawPointer) -> Bool
