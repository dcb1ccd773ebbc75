import Foundation

/// Names one model, in every context of its store. It can be sent to another actor, or encoded and kept.
public struct PersistentIdentifier: Hashable, Identifiable, Comparable, Sendable {
  /// The part that tells models apart.
  public struct ID: Hashable, Sendable {
    /// `nil` for a model that this process created, which is known by its serial number even once it is saved.
    let store: String?
    let number: Int64

    public func hash(into hasher: inout Hasher) { hasher.combine(number) }
  }

  public let id: ID
  /// The name of the model's class.
  public let entityName: String

  init(serial: Int64, entityName: String) {
    id = ID(store: nil, number: serial)
    self.entityName = entityName
  }

  init(_ address: RowAddress, entityName: String) {
    id =
      SavedRows.serial(at: address).map { ID(store: nil, number: $0) } ?? ID(store: address.store, number: address.row)
    self.entityName = entityName
  }

  /// `nil` until the model has been saved.
  public var storeIdentifier: String? { address?.store }

  var address: RowAddress? {
    id.store.map { RowAddress(store: $0, row: id.number) } ?? SavedRows.address(ofSerial: id.number)
  }

  public func hash(into hasher: inout Hasher) { hasher.combine(id) }

  public static func < (first: PersistentIdentifier, second: PersistentIdentifier) -> Bool {
    // A store's identifier is hexadecimal, so new models come last.
    (first.id.store ?? "~", first.id.number, first.entityName)
      < (second.id.store ?? "~", second.id.number, second.entityName)
  }
}

extension PersistentIdentifier: Codable {
  private struct Coded: Codable {
    let store: String
    let entity: String
    let id: Int64
  }

  /// Stands for the store of a model that is not saved, so that a later run cannot take it for one of its own.
  private static let thisProcess: String = UUID().uuidString

  public init(from decoder: any Decoder) throws {
    let coded: Coded = try Coded(from: decoder)
    if coded.store == Self.thisProcess {
      self.init(serial: coded.id, entityName: coded.entity)
    } else {
      self.init(RowAddress(store: coded.store, row: coded.id), entityName: coded.entity)
    }
  }

  public func encode(to encoder: any Encoder) throws {
    let address: RowAddress = address ?? RowAddress(store: Self.thisProcess, row: id.number)
    try Coded(store: address.store, entity: entityName, id: address.row).encode(to: encoder)
  }
}

extension Instance {
  var identifier: PersistentIdentifier {
    state.isIdentified = true
    guard state.serial == 0, let rowAddress else {
      return PersistentIdentifier(serial: state.serial, entityName: modelClass.name)
    }
    return PersistentIdentifier(rowAddress, entityName: modelClass.name)
  }

  var rowAddress: RowAddress? {
    state.storeIdentifier.map { RowAddress(store: $0, row: state.row, file: state.storeFile) }
  }
}
