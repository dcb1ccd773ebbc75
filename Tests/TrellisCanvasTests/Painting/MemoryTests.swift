import SwiftUI
import Testing
import TrellisTesting

@testable import TrellisCanvas

struct MemoryTests {
  /// In a process of its own, so that nothing else moves the heap. Every frame has text that is new.
  @Test func memoryIsFlatOverTenThousandFrames() async {
    await #expect(processExitsWith: .success) {
      let growth: Int = try await MainActor.run { try heapGrowth(overFrames: 10_000) }
      #expect(growth < 100_000)
    }
  }
}

private struct Ticker: View {
  @Observable
  final class Model {
    var count: Int = 0
  }

  @State private var count: Int = 0
  @State private var model: Model = Model()

  var body: some View {
    Text("\(model.count)").id(count).frame(width: 60).background(.yellow).onTapGesture {
      count += 1
      model.count += 1
    }
  }
}

@MainActor
private func heapGrowth(overFrames count: Int) throws -> Int {
  let host: TestHost = try TestHost(Ticker(), size: CGSize(width: 100, height: 40), textMetrics: .real, tracing: false)
  let buffer: FrameBuffer = try FrameBuffer(
    size: CGSize(width: 100, height: 40), scale: 1, background: host.viewGraph.wholeFrame.background)
  func bytesInUse(afterFrames count: Int) throws -> Int {
    for _ in 0..<count {
      host.tap(at: CGPoint(x: 50, y: 20))
      buffer.paint(host.viewGraph.nextFrame())
    }
    // The caches are bounded, which has a test of its own.
    try PangoTextEngine.load().layouts.empty()
    ShapedText.knownExtents.empty()
    ShapedText.recentLines.empty()
    GlyphRun.cache.empty()
    TextPainter.pictures.empty()
    return heapInUse()
  }
  let before: Int = try bytesInUse(afterFrames: 500)
  let growth: Int = try bytesInUse(afterFrames: count) - before
  try #require(before > 0 && host.texts == [(500 + count).formatted()])
  return growth
}

/// Swift does not import `mallinfo2`. Its result, ten words, is returned in memory, so any larger C struct can take it.
private func heapInUse() -> Int {
  let mallinfo2: @convention(c) () -> stat = unsafeBitCast(
    dlsym(nil, "mallinfo2"), to: (@convention(c) () -> stat).self)
  let (mapped, allocated): (Int, Int) = (4, 7)
  return withUnsafeBytes(of: mallinfo2()) {
    $0.bindMemory(to: Int.self)[mapped] + $0.bindMemory(to: Int.self)[allocated]
  }
}

extension BoundedCache {
  fileprivate mutating func empty() {
    self = BoundedCache(limit: limit)
  }
}
