import SwiftUI
import Testing
import TrellisCanvas
import TrellisGraph
import TrellisPlatform
import TrellisTesting

/// Large pictures, in a host that decodes them as a window does. Each is red on the left and blue on the right.
@MainActor
struct PhotoTests {
  /// Paints only the damage of each frame.
  @MainActor
  private final class Screen {
    let queue: DecodingQueue = DecodingQueue()
    let cache: PixelCache
    let views: ViewGraph
    let frameRequests: Locked<Int> = Locked(0)
    private let buffer: FrameBuffer

    init(_ view: some View, cacheLimit: Int = 32 << 20) throws {
      let size: CGSize = CGSize(width: 400, height: 300)
      var configuration: HostConfiguration = HostConfiguration(
        size: size, theme: .desktop, textEngine: try PangoTextEngine.loadPinned(), report: { _ in },
        requestFrame: { [frameRequests] in frameRequests.withValue { $0 += 1 } })
      cache = PixelCache(limit: cacheLimit)
      configuration.imageDecoder = SystemImageDecoder(queue: queue, cache: cache)
      configuration.hasManualClock = true
      views = ViewGraph(view, host: configuration)
      buffer = try FrameBuffer(size: size, scale: 1, background: ResolvedColor(red: 1, green: 1, blue: 1))
      paint()
    }

    var pixels: Pixels { Pixels(buffer.surface) }
    var red: CGRect { pixels.bounds { red, green, blue in red > 200 && green < 60 && blue < 60 } }

    func paint() { buffer.paint(views.nextFrame()) }

    func finish() async throws {
      paint()
      while !queue.isIdle {
        try await Task.sleep(for: .milliseconds(1))
        paint()
      }
    }
  }

  @Observable
  fileprivate final class Model {
    var width: CGFloat = 100
  }

  private struct Resized: View {
    let image: Image
    let model: Model

    var body: some View { image.resizable().frame(width: model.width, height: model.width * 0.75) }
  }

  private let folder: ScratchFolder

  init() throws {
    folder = try ScratchFolder()
  }

  private func picture(width: CGFloat = 1600, height: CGFloat = 1200, as format: String = "jpg") throws -> Data {
    let halves: some View = HStack(spacing: 0) {
      Color(red: 1, green: 0, blue: 0)
      Color(red: 0, green: 0, blue: 1)
    }
    let png: Data = try ImageRenderer(content: halves.frame(width: width, height: height)).pngData()
    return try format == "png" ? png : #require(UIImage(data: png)?.jpegData(compressionQuality: 0.9))
  }

  private func images(_ count: Int) throws -> [Image] {
    let data: Data = try picture()
    return try (0..<count).map { Image(contentsOfFile: try folder.write(data, to: "\($0).jpg")) }
  }

  @Test(arguments: ["jpg", "png"], [true, false])
  func aPhotoComesLaterAtTheSizeShown(format: String, isFile: Bool) async throws {
    let data: Data = try picture(as: format)
    let image: Image =
      isFile
      ? Image(contentsOfFile: try folder.write(data, to: "a")) : Image(uiImage: try #require(UIImage(data: data)))
    let view: Resized = Resized(image: image, model: Model())
    let screen: Screen = try Screen(view)
    #expect(screen.red.isNull)
    let requests: Int = screen.frameRequests.withValue { $0 }
    try await screen.finish()
    #expect(screen.frameRequests.withValue { $0 } == requests + 1)
    #expect(screen.cache.bytes == 200 * 150 * 16 / 3)
    #expect(screen.red.height == 75)
    #expect(try screen.pixels == Pixels(of: view, width: 400, height: 300))
  }

  @Test func everyWayToDrawAPhotoGetsItsPixels() async throws {
    let image: Image = try images(1)[0]
    let views: [any View] = [
      Canvas { context, size in context.draw(image, in: CGRect(origin: .zero, size: size)) },
      Rectangle().fill(ImagePaint(image: image, scale: 0.1)),
      image.resizable().frame(width: 40, height: 30).scaleEffect(9).shadow(radius: 2),
    ]
    for view: any View in views {
      let screen: Screen = try Screen(AnyView(view))
      try await screen.finish()
      #expect(!screen.red.isNull)
      #expect(try screen.pixels == Pixels(of: AnyView(view), width: 400, height: 300))
    }
  }

  @Test func aPhotoThatGrowsShowsItsOldPixelsMeanwhile() async throws {
    let model: Model = Model()
    let screen: Screen = try Screen(Resized(image: try images(1)[0], model: model))
    try await screen.finish()
    model.width = 400
    screen.paint()
    #expect(screen.red.height == 300)
    #expect(screen.queue.finished == 1)
    try await screen.finish()
    #expect(screen.cache.bytes == (200 * 150 + 400 * 300) * 16 / 3)
  }

  @Test(arguments: [64, 512, 1024] as [CGFloat])
  func anIconIsInTheFirstFrame(side: CGFloat) throws {
    let icon: UIImage = try #require(UIImage(data: try picture(width: side, height: side, as: "png")))
    let screen: Screen = try Screen(Resized(image: Image(uiImage: icon), model: Model()))
    #expect(screen.red.height == 75)
    #expect(screen.queue.isIdle)
  }

  @Test(arguments: [true, false])
  func photosThatHaveScrolledAwayAreNotDecoded(isLazy: Bool) async throws {
    let images: [Image] = try images(60)
    let rows: some View = ForEach(0..<60) { images[$0].resizable().frame(width: 40, height: 20) }
    let screen: Screen = try Screen(
      ScrollView { if isLazy { LazyVStack(spacing: 0) { rows } } else { VStack(spacing: 0) { rows } } })
    screen.views.send(.wheel(CGPoint(x: 200, y: 100), by: CGSize(width: 0, height: 900)))
    try await screen.finish()
    #expect(screen.red.height == 300)
    // Fifteen are in sight. A few of the first had their turn before it could be known that they had gone.
    #expect(screen.queue.finished <= (isLazy ? 17 : 20))
  }

  @Test func theCacheKeepsToItsLimitAndADroppedPhotoStillShows() async throws {
    let images: [Image] = try images(12)
    let screen: Screen = try Screen(
      ScrollView { VStack(spacing: 0) { ForEach(0..<12) { images[$0].resizable().frame(width: 200, height: 150) } } },
      cacheLimit: 1 << 20)
    for distance: CGFloat in [0, 300, 300, 300, 300, 300] {
      screen.views.send(.wheel(CGPoint(x: 200, y: 100), by: CGSize(width: 0, height: distance)))
      try await screen.finish()
      // The two that came last have room made for them only once it is known that others are out of sight.
      #expect(screen.cache.bytes <= 1 << 20 + 2 * 200 * 150 * 16 / 3)
    }
    screen.views.send(.wheel(CGPoint(x: 200, y: 100), by: CGSize(width: 0, height: -1500)))
    screen.paint()
    #expect(!screen.queue.isIdle)
    #expect(screen.red.height == 300)
  }

  @Test func photosInSightThatOverflowTheCacheAreDecodedOnce() async throws {
    let images: [Image] = try images(12)
    let grid: some View = LazyVGrid(columns: Array(repeating: GridItem(spacing: 2), count: 4), spacing: 2) {
      ForEach(0..<12) { images[$0].resizable().frame(height: 90).shadow(radius: 4) }
    }
    let screen: Screen = try Screen(grid, cacheLimit: 1)
    while !screen.queue.isIdle, screen.queue.finished < 50 {
      try await Task.sleep(for: .milliseconds(1))
      screen.paint()
    }
    #expect(screen.queue.finished == 12)
  }

  @Test func aPhotoWhoseFileHasGoneKeepsItsPixels() async throws {
    let model: Model = Model()
    let path: String = try folder.write(try picture(), to: "gone.jpg")
    let screen: Screen = try Screen(Resized(image: Image(contentsOfFile: path), model: model))
    try await screen.finish()
    // The view looks at the file only when it is given another image.
    try FileManager.default.removeItem(atPath: path)
    model.width = 400
    try await screen.finish()
    #expect(screen.red.height == 300)
    #expect(screen.views.services.diagnostics == [])
  }

  @Test func photosThatOverlapAndOverflowTheCacheAreDecodedOnce() async throws {
    let images: [Image] = try images(3)
    let screen: Screen = try Screen(ZStack { ForEach(0..<3) { images[$0].resizable() } }, cacheLimit: 1)
    for _ in 0..<2000 where !screen.queue.isIdle {
      try await Task.sleep(for: .milliseconds(1))
      screen.paint()
    }
    #expect(screen.queue.finished == 3)
  }

  @Test(arguments: ["jpg", "png"])
  func aBrokenPhotoGivesAPlaceholderAndOneDiagnostic(format: String) async throws {
    let path: String = try folder.write(try picture(as: format).prefix(200), to: "broken")
    let view: some View = Image(contentsOfFile: path).resizable()
    let screen: Screen = try Screen(view)
    try await screen.finish()
    #expect(screen.views.services.diagnostics.map { $0.summary.contains("cannot be decoded") } == [true])
    #expect(screen.pixels[2, 2] == 0xFFE2_E2E3)
    #expect(TestHost(view).diagnostics.count == 1)
  }

  @Test func aShrunkenPhotoKeepsItsOrientation() throws {
    let turned: Data = try Data(
      contentsOf: URL(filePath: #filePath).deletingLastPathComponent().appending(path: "Samples/turned.jpg"))
    let exif: Int = try #require(turned.firstRange(of: [0xFF, 0xE1])).lowerBound
    let photo: Data = try picture()
    let data: Data = photo.prefix(2) + turned[exif..<exif + 2 + Int(turned[exif + 3])] + photo.dropFirst(2)
    let image: Image = Image(uiImage: try #require(UIImage(data: data)))
    let red: CGRect = try Pixels(of: image.resizable()).bounds { red, _, blue in red > blue }
    #expect(red == CGRect(x: 0, y: 0, width: 200, height: 30))
  }

  @Test func anAsyncImageOfALargeFileHasItsScale() async throws {
    let path: String = try folder.write(try picture() + Data(count: 2 << 20), to: "large.jpg")
    let host: TestHost = TestHost(
      AsyncImage(url: URL(filePath: path), scale: 8) { $0.image?.accessibilityLabel("Photo") })
    try await host.wait(timeout: .seconds(300)) { (try? host.frame(of: "Photo")) != nil }
    #expect(try host.frame(of: "Photo").size == CGSize(width: 200, height: 150))
  }

  @Test func bytesBeyondTheShareOfMemoryAreKeptInAFile() throws {
    let data: Data = try picture() + Data(count: StoredImageData.memoryLimit)
    let stored: StoredImageData = StoredImageData.holding(data)
    #expect(!stored.isInMemory)
    #expect(StoredImageData.holding(data) === stored)
    #expect(StoredImageData.holding(data.dropLast() + [1]) !== stored)
    let image: Image = Image(uiImage: try #require(UIImage(data: data)))
    #expect(try Pixels(of: image.resizable()).bounds { red, _, blue in red > blue }.width == 100)
  }
}
