import Foundation
import Synchronization

/// Named values that could be kept in a database.
public class CKRecord: NSObject, @unchecked Sendable {
  public typealias RecordType = String
  public typealias FieldKey = String

  private struct Fields: @unchecked Sendable {
    var values: [FieldKey: any CKRecordValueProtocol] = [:]
    var changed: Set<FieldKey> = []
  }

  public let recordType: RecordType
  public let recordID: ID
  public var parent: Reference? = nil
  private let fields: Mutex<Fields> = Mutex(Fields())

  // A record has these once it has been saved.
  public var creationDate: Date? { nil }
  public var modificationDate: Date? { nil }
  public var recordChangeTag: String? { nil }
  public var creatorUserRecordID: ID? { nil }
  public var lastModifiedUserRecordID: ID? { nil }
  public var share: Reference? { nil }

  /// The same fields. They never leave the process, so none is encrypted.
  public var encryptedValues: CKRecord { self }

  public init(recordType: RecordType, recordID: ID = ID()) {
    self.recordType = recordType
    self.recordID = recordID
  }

  public subscript(key: FieldKey) -> (any CKRecordValueProtocol)? {
    get { fields.withLock { $0 }.values[key] }
    set {
      nonisolated(unsafe) let value: (any CKRecordValueProtocol)? = newValue.map(Self.bridged)
      fields.withLock {
        $0.values[key] = value
        $0.changed.insert(key)
      }
    }
  }

  @_disfavoredOverload
  public subscript<Value: CKRecordValueProtocol>(key: FieldKey) -> Value? {
    get { object(forKey: key) as? Value }
    set { setObject(newValue, forKey: key) }
  }

  public func object(forKey key: FieldKey) -> (any CKRecordValueProtocol)? { self[key] }
  public func setObject(_ object: (any CKRecordValueProtocol)?, forKey key: FieldKey) { self[key] = object }
  public func value(forKey key: FieldKey) -> Any? { object(forKey: key) }
  public func allKeys() -> [FieldKey] { fields.withLock { $0.values.keys.sorted() } }
  public func changedKeys() -> [FieldKey] { fields.withLock { $0.changed.sorted() } }

  public func setValue(_ value: Any?, forKey key: FieldKey) {
    let object: (any CKRecordValueProtocol)? = value as? any CKRecordValueProtocol
    precondition(object != nil || value == nil, "A record cannot hold the value for '\(key)'.")
    setObject(object, forKey: key)
  }

  public func setValuesForKeys(_ keyedValues: [String: Any]) {
    for (key, value) in keyedValues { setValue(value, forKey: key) }
  }

  public func setParent(_ parentRecord: CKRecord?) {
    parent = parentRecord.map { Reference(record: $0, action: .none) }
  }

  /// Apple keeps a number as an object, which can be read as any type that it fits.
  private static func bridged(_ value: any CKRecordValueProtocol) -> any CKRecordValueProtocol {
    if let number: NSNumber = value as? NSNumber { return number }
    return value as? [NSNumber] ?? value
  }
}
