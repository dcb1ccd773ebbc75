/// The case of an enum value. Every comparison of enums comes here, so the caller runs `check()` once beforehand.
///
/// Sound because every enum has the value witness that gives its tag, at a place that Swift's ABI fixes, and because
/// the entry points are declared as the standard library declares them.
@usableFromInline
package enum EnumCase {
  @usableFromInline typealias GetTag = @convention(c) (UnsafeRawPointer, UnsafeRawPointer) -> UInt32

  /// Stops the program if this Swift's enums are not as the other functions expect.
  package static func check() {
    SelfCheck.enums
  }

  /// The cases with a payload are numbered first, from 0.
  @inlinable
  package static func tag<Value>(at value: UnsafePointer<Value>) -> UInt32 {
    let metadata: UnsafeRawPointer = unsafeBitCast(Value.self as Any.Type, to: UnsafeRawPointer.self)
    let witnesses: UnsafeRawPointer = metadata.load(fromByteOffset: -8, as: UnsafeRawPointer.self)
    let getTag: GetTag = witnesses.load(fromByteOffset: 88, as: GetTag.self)
    return getTag(value, metadata)
  }

  /// False if the module was built without reflection metadata, when every case seems to have no payload.
  @inlinable
  package static func isReflectable<Value>(_ value: Value) -> Bool {
    caseName(value) != nil
  }

  @inlinable
  package static func payload<Value>(of value: Value) -> Any? {
    guard childCount(value, Value.self) > 0 else { return nil }
    var name: UnsafePointer<CChar>? = nil
    var free: FreeName? = nil
    defer { free?(name) }
    return child(value, Value.self, 0, &name, &free)
  }
}

extension SelfCheck {
  private enum Sample {
    case empty
    case full(Int)
  }

  fileprivate static let enums: Void = {
    func tag<Value>(of value: Value) -> UInt32 { withUnsafePointer(to: value, EnumCase.tag) }
    let empty: Sample = .empty
    let full: Sample = .full(7)
    require(
      tag(of: Int16?.some(7)) == 0 && tag(of: Int16?.none) == 1,
      otherwise: "an optional's cases are numbered otherwise")
    require(
      tag(of: FloatingPointSign.minus) == 1 && tag(of: full) == 0 && tag(of: empty) == 1,
      otherwise: "an enum's cases are numbered otherwise")
    require(EnumCase.isReflectable(empty), otherwise: "reflection does not name an enum's cases")
    require(
      EnumCase.payload(of: full) as? Int == 7 && EnumCase.payload(of: empty) == nil,
      otherwise: "reflection does not give an enum's payload")
  }()
}

@usableFromInline @_silgen_name("swift_EnumCaseName")
func caseName<Value>(_ value: Value) -> UnsafePointer<CChar>?

@usableFromInline @_silgen_name("swift_reflectionMirror_count")
func childCount<Value>(_ value: Value, _ type: Any.Type) -> Int

@usableFromInline @_silgen_name("swift_reflectionMirror_subscript")
func child<Value>(
  _ value: Value, _ type: Any.Type, _ index: Int,
  _ name: UnsafeMutablePointer<UnsafePointer<CChar>?>, _ free: UnsafeMutablePointer<FreeName?>
) -> Any
