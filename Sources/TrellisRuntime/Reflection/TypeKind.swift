/// The kinds of type that reflection tells apart.
package enum TypeKind {
  case structure, enumeration, tuple, existential, other

  package init(of type: Any.Type) {
    SelfCheck.kinds
    self.init(unchecked: type)
  }

  fileprivate init(unchecked type: Any.Type) {
    switch metadataKind(type) {
    case 0x200: self = .structure
    case 0x201, 0x202: self = .enumeration
    case 0x301: self = .tuple
    case 0x303, 0x307: self = .existential
    default: self = .other
    }
  }
}

extension SelfCheck {
  private final class Object {}

  private protocol Container<Element> {
    associatedtype Element
  }

  fileprivate static let kinds: Void = {
    func check(_ type: Any.Type, is kind: TypeKind) {
      require(TypeKind(unchecked: type) == kind, otherwise: "the kinds of type metadata have other numbers")
    }
    check(Int.self, is: .structure)
    check(TypeKind.self, is: .enumeration)
    check(Int?.self, is: .enumeration)
    check((Int, Int).self, is: .tuple)
    check(Any.self, is: .existential)
    check((any Container<Int>).self, is: .existential)
    check(Object.self, is: .other)
  }()
}

@_silgen_name("swift_getMetadataKind")
private func metadataKind(_ type: Any.Type) -> UInt
