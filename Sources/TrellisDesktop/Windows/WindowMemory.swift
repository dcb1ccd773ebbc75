import Foundation
import TrellisCore
import TrellisSettings

/// Remembers an app's windows from one launch to the next, in the file of its scene storage.
@MainActor
final class WindowMemory {
  struct Record: Codable, Equatable {
    /// Names its scene storage.
    let number: Int
    /// The scene's id, or else its place among the app's.
    let scene: String
    /// The JSON of what it presents.
    var value: Data? = nil
    var width: Int? = nil
    var height: Int? = nil
    var isMaximized: Bool = false
    /// Whether it was open when the app quit. A crash leaves this false, so that the next launch starts simply.
    var reopens: Bool = false

    var size: CGSize? { width.flatMap { width in height.map { CGSize(width: width, height: $0) } } }
    /// Goes before the keys of its scene storage.
    var prefix: String { number == 0 ? "" : "\(WindowMemory.keyStart).\(number)." }
  }

  private struct File: Codable {
    var version: Int = 1
    var windows: [Record] = []
    /// Whether a release has stored values that all single windows shared with the first.
    var hasSharedValues: Bool
  }

  nonisolated private static let keyStart: String = "Trellis.window"
  private static let key: SettingKey<File> = SettingKey(keyStart + "s")

  private let store: UserDefaults
  private var file: File
  /// The numbers of the windows that are open.
  private var taken: Set<Int> = []
  private var leftOpen: [Record]

  init(store: UserDefaults) {
    self.store = store
    file = store[Self.key] ?? File(hasSharedValues: !store.dictionaryRepresentation().isEmpty)
    leftOpen = file.windows.filter(\.reopens)
    for index: Int in file.windows.indices { file.windows[index].reopens = false }
  }

  /// Finds what is known of a window that is opening. It is `nil` for one that must not be remembered.
  func claim(_ request: WindowRequest, among scenes: [SceneTraits]) -> Record? {
    guard scenes.indices.contains(request.scene), scenes[request.scene].isRestored != false else { return nil }
    let name: String = Self.name(ofScene: request.scene, among: scenes)
    let scene: SceneTraits = scenes[request.scene]
    let known: Record? = file.windows.first {
      $0.scene == name && !taken.contains($0.number)
        && Self.value(of: $0, in: scene) == (scene.storedType == nil ? nil : request.value)
    }
    let record: Record = known ?? add(sceneNamed: name, isSingle: scene.isSingle)
    taken.insert(record.number)
    store[Self.key] = file
    return record
  }

  /// The other windows that were open when the app quit. Call it once the first has been claimed.
  func requestsToRestore(among scenes: [SceneTraits], besides first: WindowRequest) -> [WindowRequest] {
    // The app opens one of each of these by itself.
    var presented: Set<Int> = Set(scenes.indices.filter { scenes[$0].opensAtLaunch == true && $0 != first.scene })
    return exchange(&leftOpen, with: []).filter { !taken.contains($0.number) }.compactMap { record in
      guard let index: Int = scenes.indices.first(where: { Self.name(ofScene: $0, among: scenes) == record.scene }),
        scenes[index].isRestored != false
      else { return nil }
      let value: AnyHashable? = Self.value(of: record, in: scenes[index])
      guard record.value == nil ? presented.remove(index) == nil : value != nil else { return nil }
      return WindowRequest(scene: index, id: scenes[index].id, value: value, isSingle: scenes[index].isSingle)
    }
  }

  /// Stores how a window is as it goes. One that the user has closed is forgotten, with its scene storage, if it
  /// presented a value or if another of its scene is still open.
  func release(_ record: Record, of request: WindowRequest, in scene: SceneTraits, isQuitting: Bool) {
    taken.remove(record.number)
    guard let index: Int = file.windows.firstIndex(where: { $0.number == record.number }) else { return }
    var last: Record = record
    let presented: (any Encodable)? = scene.storedType == nil ? nil : request.value?.base as? any Encodable
    last.value = presented.flatMap { try? JSONEncoder().encode($0) }
    // Settings wait until they are asked for, and so do documents.
    last.reopens = isQuitting && !scene.fitsContent && (scene.valueType == nil || last.value != nil)
    file.windows[index] = last
    let hasSibling: Bool = file.windows.contains { $0.scene == record.scene && taken.contains($0.number) }
    let holdsSharedValues: Bool = record.number == 0 && file.hasSharedValues
    if !isQuitting, hasSibling || last.value != nil, !holdsSharedValues {
      file.windows.remove(at: index)
      keys(of: record).forEach(store.removeObject)
    }
    store[Self.key] = file
  }

  private func add(sceneNamed name: String, isSingle: Bool) -> Record {
    let number: Int = (0...).first { number in !file.windows.contains { $0.number == number } } ?? 0
    let record: Record = Record(number: number, scene: name)
    file.windows.append(record)
    if isSingle, file.hasSharedValues, number != 0 {
      for key: String in keys(of: Record(number: 0, scene: "")) {
        store.set(store.object(forKey: key), forKey: record.prefix + key)
      }
    }
    return record
  }

  private func keys(of record: Record) -> [String] {
    store.dictionaryRepresentation().keys.filter {
      record.number == 0 ? !$0.hasPrefix(Self.keyStart) : $0.hasPrefix(record.prefix)
    }
  }

  private static func name(ofScene index: Int, among scenes: [SceneTraits]) -> String {
    scenes[index].id ?? "#\(index)"
  }

  private static func value(of record: Record, in scene: SceneTraits) -> AnyHashable? {
    func decode<Value: Decodable & Hashable>(_ type: Value.Type, from data: Data) -> AnyHashable? {
      try? JSONDecoder().decode(type, from: data)
    }
    guard let data: Data = record.value, let stored: StoredType = scene.storedType else { return nil }
    return decode(stored.type, from: data)
  }
}
