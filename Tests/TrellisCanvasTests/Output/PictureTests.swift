import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct PictureTests {
  private struct Counter: View {
    @State private var count: Int = 0
    @Environment(\.displayScale) private var scale: CGFloat

    var body: some View {
      Text("Count: \(count)").onTapGesture { count += 1 }.accessibilityIdentifier("count")
      Color.red.frame(width: 10 * scale, height: 10)
    }
  }

  private let size: CGSize = CGSize(width: 100, height: 50)
  private let folder: ScratchFolder
  private var file: String { folder.url.appending(path: "Tests.swift").path }
  private var pictures: URL { folder.url.appending(path: "Pictures") }

  init() throws {
    folder = try ScratchFolder()
  }

  private func stored() throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: pictures.path).sorted()
  }

  @Test func aPictureHasRealMetricsAndLeavesTheHostAsItWas() throws {
    let fixed: TestHost = TestHost(Counter(), size: size)
    let real: TestHost = try TestHost(Counter(), size: size, textMetrics: .real)
    for host: TestHost in [fixed, real] { try host.tap("count") }
    #expect(try fixed.png(scale: 2, colorScheme: .dark) == real.png(scale: 2, colorScheme: .dark))
    #expect(try [fixed, real].map { try $0.frame(of: "Count: 1").width } == [64, 51])
    #expect(fixed.colorScheme == .light)
  }

  @Test func scaleAndSchemeReachTheViews() throws {
    let host: TestHost = TestHost(Counter(), size: size)
    let dark: Pixels = try Pixels(png: host.png(scale: 2, colorScheme: .dark))
    #expect(dark.width == 200 && dark.height == 100 && dark[0, 0] == 0xFF1E_1E1E)
    #expect(dark.bounds { red, green, _ in red > green + 100 }.size == CGSize(width: 40, height: 20))
    #expect(try Pixels(png: host.png())[0, 0] == 0xFFFF_FFFF)
    #expect(try host.svg().starts(with: Data("<?xml".utf8)) && host.pdf().starts(with: Data("%PDF".utf8)))
  }

  @Test func theFirstRunStoresAndFails() throws {
    let host: TestHost = TestHost(Counter(), size: size)
    let picture: StoredPicture = try StoredPicture(name: "counter", besideFile: file)
    #expect(throws: PictureMismatch.self) {
      try picture.check(host.image(), tolerance: PictureTolerance(), isRecording: false)
    }
    try picture.check(host.image(), tolerance: PictureTolerance(), isRecording: false)
    #expect(try stored() == ["counter.png"])
  }

  @Test func aChangeFailsWithADifferenceUntilItIsRecorded() throws {
    let host: TestHost = TestHost(Counter(), size: size)
    let picture: StoredPicture = try StoredPicture(name: "counter", besideFile: file)
    try host.tap("count")
    try host.tap("count")
    try picture.check(host.image(), tolerance: .standard, isRecording: true)
    try host.tap("count")
    let error: PictureMismatch? = #expect(throws: PictureMismatch.self) {
      try picture.check(host.image(), tolerance: .standard, isRecording: false)
    }
    #expect(error?.description.contains("of 5000 pixels differ by more than 8") == true)
    #expect(try stored() == ["counter.actual.png", "counter.difference.png", "counter.png"])
    let difference: Pixels = try Pixels(png: Data(contentsOf: pictures.appending(path: "counter.difference.png")))
    let marked: CGRect = difference.bounds { ($0, $1, $2) == (255, 0, 0) }
    #expect(marked.minX > 60 && marked.maxY < 26)

    try picture.check(host.image(), tolerance: PictureTolerance(pixels: 1000), isRecording: false)
    try picture.check(host.image(), tolerance: PictureTolerance(channel: 255), isRecording: false)
    try picture.check(host.image(), tolerance: PictureTolerance(), isRecording: true)
    try picture.check(host.image(), tolerance: PictureTolerance(), isRecording: false)
    #expect(try stored() == ["counter.png"])
  }

  @Test func anotherSizeADamagedFileAndABadNameAreErrors() throws {
    let host: TestHost = TestHost(Counter(), size: size)
    let picture: StoredPicture = try StoredPicture(name: "counter", besideFile: file)
    func problem() -> String? {
      #expect(throws: PictureMismatch.self) {
        try picture.check(host.image(), tolerance: PictureTolerance(pixels: .max), isRecording: false)
      }?.description.components(separatedBy: "\n").first
    }
    try picture.check(host.image(scale: 2), tolerance: PictureTolerance(), isRecording: true)
    #expect(problem() == "The picture is 100 by 50 pixels, but the stored one is 200 by 100.")
    try host.png().prefix(100).write(to: pictures.appending(path: "counter.png"))
    #expect(problem() == "The stored picture cannot be read as a PNG.")
    #expect(throws: PictureError.self) { try host.comparePicture(named: "../counter", file: file) }
  }

  @Test func textLooksAsItDid() throws {
    let sample: some View = VStack(alignment: .leading) {
      Text("Large title").font(.largeTitle.bold())
      Text("The quick brown fox jumps over *the lazy dog*, **twice**, and ~~never~~ looks back.").lineSpacing(2)
      Text("Illinois minimum 0123456789").font(.caption).foregroundStyle(.secondary).underline()
    }
    try TestHost(sample, size: CGSize(width: 260, height: 110)).comparePicture(named: "text")
  }
}
