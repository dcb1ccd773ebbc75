import Foundation
import TrellisCore
import TrellisGraph

/// Keeps the bytes of an image for as long as it may have to be decoded again.
///
/// They stay in memory until the images of the process have used their share of it. Later ones go to a file.
package final class StoredImageData: ImageData {
  private enum Storage: Sendable {
    case memory(Data)
    case file(MappedBytes)
  }

  private struct Reference {
    weak var data: StoredImageData?
  }

  private struct Registry {
    /// By the hash of their bytes.
    var all: [Int: [Reference]] = [:]
    var lastSerial: Int = 0
  }

  package static let memoryLimit: Int = 8 << 20
  /// Anything smaller is not worth a file.
  private static let smallestFile: Int = 64 << 10
  private static let registry: Locked<Registry> = Locked(Registry())
  private static let bytesInMemory: Locked<Int> = Locked(0)

  package let count: Int
  package let serial: Int
  private let storage: Storage

  /// Returns the one that has these bytes already, if there is one, so that a body may make its image again.
  package static func holding(_ data: Data) -> StoredImageData {
    let hash: Int = data.hashValue
    let similar: [StoredImageData] = registry.withValue { $0.all[hash]?.compactMap(\.data) ?? [] }
    if let same: StoredImageData = similar.first(where: { $0.equals(data) }) { return same }
    let new: StoredImageData = StoredImageData(data)
    registry.withValue { registry in
      if registry.all.count == registry.all.capacity {
        registry.all = registry.all.filter { $0.value.contains { $0.data != nil } }
      }
      registry.all[hash] = (registry.all[hash] ?? []).filter { $0.data != nil } + [Reference(data: new)]
    }
    return new
  }

  private init(_ data: Data) {
    count = data.count
    serial = Self.registry.withValue {
      $0.lastSerial += 1
      return $0.lastSerial
    }
    let fits: Bool =
      data.count < Self.smallestFile || Self.bytesInMemory.withValue { $0 } + data.count <= Self.memoryLimit
    storage = (fits ? nil : MappedBytes(copying: data)).map(Storage.file) ?? .memory(data)
    if isInMemory { Self.bytesInMemory.withValue { $0 += data.count } }
  }

  deinit {
    if isInMemory { Self.bytesInMemory.withValue { [count] in $0 -= count } }
  }

  package var isInMemory: Bool { if case .memory = storage { true } else { false } }

  package func withBytes<Result>(_ body: (UnsafeRawBufferPointer) -> Result) -> Result {
    switch storage {
    case .memory(let data): data.withUnsafeBytes(body)
    case .file(let file): file.withBytes(body)
    }
  }

  private func equals(_ data: Data) -> Bool {
    switch storage {
    case .memory(let own): own == data
    case .file(let file): file.equals(data)
    }
  }
}
