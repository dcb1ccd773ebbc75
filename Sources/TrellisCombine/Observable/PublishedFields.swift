// Finds an object's published properties with the runtime entry points behind `Mirror`, which is itself too slow and
// which a class can override. Sound because they are part of Swift's ABI and are declared as the standard library
// declares them, and because each field is read as the type, and at the offset, that they report for the live
// object's own class.

/// `Published`, whatever its value.
protocol PublishedField {
  var link: any ObjectLink { get }
}

/// Where a published property keeps its object's publisher.
protocol ObjectLink: AnyObject {
  var objectWillChange: ObservableObjectPublisher? { get }
  func link(to publisher: ObservableObjectPublisher, as name: String)
}

/// Where the published properties of a class are, inherited ones included.
struct PublishedFields {
  private typealias Reader = (UnsafeRawPointer) -> any ObjectLink

  private static let cache: Guarded<[ObjectIdentifier: PublishedFields]> = Guarded([:])
  private static let linking: Guarded<Void> = Guarded(())

  private let readers: [(name: String, read: Reader)]

  static func of(_ type: AnyClass) -> PublishedFields {
    if let fields = cache.withValue({ $0[ObjectIdentifier(type)] }) { return fields }
    let fields: PublishedFields = PublishedFields(type)
    cache.withValue { $0[ObjectIdentifier(type)] = fields }
    return fields
  }

  private init(_ type: AnyClass) {
    readers = (0..<fieldCount(type)).compactMap { index in
      var metadata: FieldMetadata = FieldMetadata()
      let field: Any.Type = fieldType(type, index, &metadata)
      defer { metadata.free?(metadata.name) }
      guard let field = field as? any PublishedField.Type else { return nil }
      let name: Substring = metadata.name.map { String(cString: $0).dropFirst() } ?? ""
      return ("\(type).\(name)", Self.reader(of: field, at: fieldOffset(type, index)))
    }
  }

  private static func reader<Field: PublishedField>(of type: Field.Type, at offset: Int) -> Reader {
    { $0.load(fromByteOffset: offset, as: type).link }
  }

  /// Returns the publisher that the properties of `object` share, made on first use; `nil` if it has no such property.
  func publisher(in object: AnyObject) -> ObservableObjectPublisher? {
    guard let first = readers.first?.read else { return nil }
    return withExtendedLifetime(object) {
      let base: UnsafeRawPointer = UnsafeRawPointer(Unmanaged.passUnretained(object).toOpaque())
      return first(base).objectWillChange
        ?? Self.linking.withValue { _ in
          if let publisher = first(base).objectWillChange { return publisher }
          let publisher: ObservableObjectPublisher = ObservableObjectPublisher()
          // The first is linked last, since other threads take it to mean that all are.
          for reader in readers.reversed() { reader.read(base).link(to: publisher, as: reader.name) }
          return publisher
        }
    }
  }
}

private struct FieldMetadata {
  var name: UnsafePointer<CChar>? = nil
  var free: (@convention(c) (UnsafePointer<CChar>?) -> Void)? = nil
  var isStrong: Bool = false
  var isVariable: Bool = false
}

@_silgen_name("swift_reflectionMirror_recursiveCount")
private func fieldCount(_ type: Any.Type) -> Int

@_silgen_name("swift_reflectionMirror_recursiveChildMetadata")
private func fieldType(_ type: Any.Type, _ index: Int, _ metadata: UnsafeMutablePointer<FieldMetadata>) -> Any.Type

@_silgen_name("swift_reflectionMirror_recursiveChildOffset")
private func fieldOffset(_ type: Any.Type, _ index: Int) -> Int
