import Foundation
import Testing
import TrellisSettings

@testable import TrellisCore
@testable import TrellisDesktop

@MainActor
struct WindowMemoryTests {
  private let store: UserDefaults = .inMemory()
  private let scenes: [SceneTraits] = [
    SceneTraits(), SceneTraits(id: "panel", isSingle: true),
    SceneTraits(valueType: ObjectIdentifier(Int.self), storedType: StoredType(type: Int.self)),
  ]

  private func open(_ request: WindowRequest, in memory: WindowMemory) throws -> WindowMemory.Record {
    try #require(memory.claim(request, among: scenes))
  }

  @Test func whatAReleaseStoredReachesTheFirstWindowAndEachSingleOne() throws {
    store.set(7, forKey: "page")
    let memory: WindowMemory = WindowMemory(store: store)
    let prefixes: [String] = try [0, 1, 0].map { try open(WindowRequest(scene: $0), in: memory).prefix }
    #expect(prefixes.map { store.integer(forKey: $0 + "page") } == [7, 7, 0])
  }

  @Test func theMainWindowKeepsItsStorageIfItClosesBeforeAPanel() throws {
    let memory: WindowMemory = WindowMemory(store: store)
    let requests: [WindowRequest] = [WindowRequest(), WindowRequest(scene: 1)]
    let records: [WindowMemory.Record] = try requests.map { try open($0, in: memory) }
    store.set(3, forKey: records[0].prefix + "page")
    for index: Int in 0...1 {
      memory.release(records[index], of: requests[index], in: scenes[index], isQuitting: false)
    }

    let next: WindowMemory = WindowMemory(store: store)
    #expect(store.integer(forKey: try open(requests[0], in: next).prefix + "page") == 3)
    #expect(next.requestsToRestore(among: scenes, besides: requests[0]).isEmpty)
  }

  @Test func windowsThatWereOpenAtTheEndComeBackWithTheirValues() throws {
    let memory: WindowMemory = WindowMemory(store: store)
    let requests: [WindowRequest] = [
      WindowRequest(), WindowRequest(scene: 2, value: 5), WindowRequest(scene: 2, value: 6),
    ]
    let records: [WindowMemory.Record] = try requests.map { try open($0, in: memory) }
    for record: WindowMemory.Record in records { store.set(1, forKey: record.prefix + "page") }
    for (index, request) in requests.enumerated() {
      memory.release(records[index], of: request, in: scenes[request.scene], isQuitting: index != 1)
    }
    #expect(records.map { store.integer(forKey: $0.prefix + "page") } == [1, 0, 1])

    let next: WindowMemory = WindowMemory(store: store)
    _ = try open(requests[0], in: next)
    let restored: [WindowRequest] = next.requestsToRestore(among: scenes, besides: requests[0])
    #expect(restored.map(\.value) == [6])
    #expect(try open(restored[0], in: next).prefix == records[2].prefix)
    // That launch never quit.
    #expect(WindowMemory(store: store).requestsToRestore(among: scenes, besides: requests[0]).isEmpty)
  }
}
