import TrellisRuntime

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
///
/// Sound because each field is read as the type, and at the offset, that the runtime reports for the object's own class.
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
    readers = StoredField.all(in: type).compactMap { field in
      guard let published = field.type as? any PublishedField.Type else { return nil }
      return ("\(type).\(field.name.dropFirst())", Self.reader(of: published, at: field.offset))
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
