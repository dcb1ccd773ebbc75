import SwiftUI
import Testing
import TrellisMedia
import TrellisTesting

@MainActor @Suite struct VideoPlayerTests {
  /// The frame on screen.
  private func picture(in host: TestHost) -> (frame: CGRect, color: ResolvedColor)? {
    func search(_ items: [DisplayItem]) -> (CGRect, ResolvedColor)? {
      items.lazy.compactMap { item in
        switch item.content {
        case .image(let picture): (item.frame, picture.image.colors(width: 1, height: 1)[0])
        case .drawing(let drawing): search(drawing.items)
        default: nil
        }
      }.first
    }
    return search(host.viewGraph.wholeFrame.items)
  }

  @Test func theUserPlaysAVideoToItsEndAndAgain() async throws {
    let player: AVPlayer = AVPlayer(url: try MediaSamples.video())
    let host: TestHost = TestHost(VideoPlayer(player: player) { Text("Title") }, size: CGSize(width: 320, height: 240))
    try await host.wait(timeout: .seconds(20)) { picture(in: host) != nil && host.texts == ["Title", "0:00", "0:01"] }
    #expect(picture(in: host)?.frame == CGRect(x: 0, y: 40, width: 320, height: 160))
    #expect(picture(in: host)?.color == ResolvedColor(red: 1, green: 0, blue: 0))

    try host.tap("Mute")
    #expect(player.isMuted)
    try host.tap("Play")
    try await host.wait(timeout: .seconds(20)) { host.texts == ["Title", "0:01", "0:01"] && player.rate == 0 }
    #expect(picture(in: host)?.color == ResolvedColor(red: 0, green: 0, blue: 1))
    await host.settle()
    try host.tap("Play")
    try await host.wait(timeout: .seconds(20)) { picture(in: host)?.color == ResolvedColor(red: 1, green: 0, blue: 0) }
    #expect(host.diagnostics == [])
  }

  @Test func aVideoThatCannotBePlayedSaysSo() async throws {
    let host: TestHost = TestHost(VideoPlayer(player: AVPlayer(url: try MediaSamples.file(Data([1])))))
    try await host.wait(timeout: .seconds(20)) { host.texts == ["This cannot be played."] }
  }

  @Test func aDisabledPlayerHasNoControls() {
    #expect(TestHost(VideoPlayer(player: AVPlayer()).disabled(true)).texts == [])
    #expect(TestHost(VideoPlayer(player: AVPlayer())).texts == ["0:00"])
  }
}
