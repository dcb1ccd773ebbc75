/// A stored property of a struct or class, or an element of a tuple.
///
/// It comes from the entry points behind `Mirror`, which itself works on values, is far too slow, and can be overridden.
/// Sound because they only read type metadata, and are declared as the standard library declares them.
package struct StoredField {
  package let name: String
  package let type: Any.Type
  package let offset: Int
  /// False for `weak` and `unowned`, whose bytes are not a value of `type`.
  package let isStrong: Bool

  /// Lists the fields of `type`, private and inherited ones included. Callers cache the result.
  package static func all(in type: Any.Type) -> [StoredField] {
    SelfCheck.fields
    return unchecked(in: type)
  }

  fileprivate static func unchecked(in type: Any.Type) -> [StoredField] {
    (0..<fieldCount(type)).map { index in
      var metadata: FieldMetadata = FieldMetadata()
      let fieldType: Any.Type = fieldType(type, index, &metadata)
      defer { metadata.free?(metadata.name) }
      return StoredField(
        name: metadata.name.map { String(cString: $0) } ?? "",
        type: fieldType,
        offset: fieldOffset(type, index),
        isStrong: metadata.isStrong
      )
    }
  }
}

extension SelfCheck {
  /// Generic, so that the runtime lays it out, as it does most views.
  private struct Sample<Value> {
    let flag: Bool
    var value: Value
    weak var object: Base?
  }

  private class Base {
    var inherited: Int = 0
  }

  private final class Derived: Base {
    var own: Bool = false
  }

  fileprivate static let fields: Void = {
    let members: [StoredField] = StoredField.unchecked(in: Sample<Int>.self)
    require(members.count == 3, otherwise: "reflection miscounts a struct's fields")
    require(members[1].name == "value", otherwise: "reflection misnames a field")
    require(members[1].type == Int.self, otherwise: "reflection gives a field the wrong type")
    require(members[0].isStrong && !members[2].isStrong, otherwise: "reflection does not tell which fields are weak")
    // The graph also works out offsets by this rule, without asking.
    require(
      members[0].offset == 0 && members[1].offset == 8 && members[2].offset == 16,
      otherwise: "a struct's fields do not lie in order, each at its alignment")
    let properties: [StoredField] = StoredField.unchecked(in: Derived.self)
    require(
      properties.count == 2 && properties[0].offset == 16 && properties[1].offset == 24,
      otherwise: "reflection does not find a class's fields, inherited ones first")
  }()
}

/// How the runtime frees a name that it has made.
@usableFromInline typealias FreeName = @convention(c) (UnsafePointer<CChar>?) -> Void

private struct FieldMetadata {
  var name: UnsafePointer<CChar>? = nil
  var free: FreeName? = nil
  var isStrong: Bool = false
  var isVariable: Bool = false
}

@_silgen_name("swift_reflectionMirror_recursiveCount")
private func fieldCount(_ type: Any.Type) -> Int

@_silgen_name("swift_reflectionMirror_recursiveChildMetadata")
private func fieldType(_ type: Any.Type, _ index: Int, _ metadata: UnsafeMutablePointer<FieldMetadata>) -> Any.Type

@_silgen_name("swift_reflectionMirror_recursiveChildOffset")
private func fieldOffset(_ type: Any.Type, _ index: Int) -> Int
