import Testing
import TrellisMedia

@MainActor @Suite struct PlayerTests {
  @MainActor private final class Record {
    var times: [Double] = []
    var boundaries: Int = 0
  }

  private func ends(of item: AVPlayerItem?, _ receive: @escaping () -> Void) -> AnyCancellable {
    NotificationCenter.default.publisher(for: .AVPlayerItemDidPlayToEndTime, object: item).sink { _ in receive() }
  }

  @Test func aPlayerLoadsPlaysAndStopsAtTheEnd() async throws {
    let player: AVPlayer = AVPlayer(url: try MediaSamples.toneFile(seconds: 0.25))
    let item: AVPlayerItem = try #require(player.currentItem)
    var (statuses, endings): ([AVPlayerItem.Status], Int) = ([], 0)
    var rates: [Float?] = []
    let observers: [AnyObject] = [
      item.publisher(for: \.status).sink { statuses.append($0) }, ends(of: item) { endings += 1 },
      player.observe(\.rate, options: .new) { rates.append($1.newValue) },
    ]
    #expect(item.duration == .indefinite)
    for count in 1...2 {
      player.seek(to: .zero) { _ in }
      player.play()
      try await eventually { endings == count && rates.count == 2 * count }
      #expect(player.timeControlStatus == .paused)
      #expect(player.currentTime().seconds == 0.25)
    }
    #expect(statuses == [.unknown, .readyToPlay])
    #expect(rates == [1, 0, 1, 0])
    withExtendedLifetime(observers) {}
  }

  @Test func aSeekArrivesUnlessAnotherComesFirst() async throws {
    let player: AVPlayer = AVPlayer(url: try MediaSamples.toneFile(seconds: 10))
    let first: Bool = await withCheckedContinuation { continuation in
      player.seek(to: CMTime(value: 2, timescale: 1)) { continuation.resume(returning: $0) }
      player.seek(to: CMTime(value: 3, timescale: 1))
    }
    #expect(!first)
    #expect(await player.seek(to: CMTime(value: 5, timescale: 1)))
    #expect(player.currentTime().seconds == 5)
    #expect(await player.seek(to: .positiveInfinity))
    #expect(player.currentTime().seconds == 10)
    #expect(await !player.seek(to: .invalid))
  }

  @Test func timeObserversFollowThePlayer() async throws {
    let (player, record): (AVPlayer, Record) = (AVPlayer(url: try MediaSamples.toneFile(seconds: 0.5)), Record())
    let observer: Any = player.addPeriodicTimeObserver(forInterval: CMTime(value: 1, timescale: 20), queue: .main) {
      time in MainActor.assumeIsolated { record.times.append(time.seconds) }
    }
    player.addBoundaryTimeObserver(forTimes: [NSValue(time: CMTime(value: 1, timescale: 4))], queue: nil) {
      MainActor.assumeIsolated { record.boundaries += 1 }
    }
    player.play()
    try await eventually { record.times.last == 0.5 && player.rate == 0 }
    #expect(record.times.contains { 0 < $0 && $0 < 0.5 })
    #expect(record.boundaries == 1)
    player.removeTimeObserver(observer)
    let count: Int = record.times.count
    await player.seek(to: .zero)
    await player.seek(to: CMTime(value: 2, timescale: 5))
    #expect(record.times.count == count)
    #expect(record.boundaries == 1)
  }

  @Test func aQueuePlaysInOrderAndSkipsWhatFails() async throws {
    let urls: [URL] = try [MediaSamples.toneFile(seconds: 0.1), MediaSamples.file(Data([1])), MediaSamples.video()]
    let items: [AVPlayerItem] = urls.map(AVPlayerItem.init(url:))
    var ended: [Int] = []
    let observers: [AnyCancellable] = items.indices.map { index in ends(of: items[index]) { ended.append(index) } }
    let player: AVQueuePlayer = AVQueuePlayer(items: [items[0], items[2]])
    player.insert(items[1], after: items[0])
    player.rate = 2
    try await eventually { ended.count == 2 }
    #expect(ended == [0, 2])
    #expect(items[1].status == .failed)
    #expect(player.items() == [])
    withExtendedLifetime(observers) {}
  }

  @Test func aQueuePlaysOnWhenASeekAndAnEndAreHeardTogether() async throws {
    let items: [AVPlayerItem] = try [0.05, 10].map { AVPlayerItem(url: try MediaSamples.toneFile(seconds: $0)) }
    let player: AVQueuePlayer = AVQueuePlayer(items: items)
    try await eventually { player.status == .readyToPlay }
    player.rate = 2
    // The main queue is busy for the whole of the first item.
    usleep(200_000)
    try await eventually { player.currentItem === items[1] }
    #expect(player.rate == 2)
  }

  @Test func aLooperRepeatsUntilItIsDisabled() async throws {
    let item: AVPlayerItem = AVPlayerItem(url: try MediaSamples.toneFile(seconds: 0.05))
    let player: AVQueuePlayer = AVQueuePlayer(playerItem: item)
    let looper: AVPlayerLooper = AVPlayerLooper(player: player, templateItem: item)
    player.play()
    try await eventually { looper.loopCount >= 5 }
    looper.disableLooping()
    try await eventually { player.currentItem == nil }
  }

  @Test func aStreamThatCannotSeekKeepsItsRateAndFailsToLoop() async throws {
    let (url, server): (URL, Process) = try MediaSamples.stream(seconds: 0.5)
    defer { if server.isRunning { kill(server.processIdentifier, SIGKILL) } }
    let player: AVQueuePlayer = AVQueuePlayer()
    let looper: AVPlayerLooper = AVPlayerLooper(player: player, templateItem: AVPlayerItem(url: url))
    try await eventually { player.status == .readyToPlay }
    player.rate = 2
    #expect(player.rate == 1)
    try await eventually { looper.status == .failed }
    #expect(looper.loopCount == 0)
    #expect(looper.error != nil)
    #expect(player.currentItem == nil)
  }

  @Test func anAssetTellsWhatItHolds() async throws {
    let video: AVURLAsset = AVURLAsset(url: try MediaSamples.video())
    let (duration, isPlayable): (CMTime, Bool) = try await video.load(.duration, .isPlayable)
    #expect((duration.seconds, isPlayable) == (1, true))
    #expect(try await video.load(.tracks).map(\.mediaType) == [.video])
    #expect(
      try await video.loadTracks(withMediaType: .video).first?.load(.naturalSize) == CGSize(width: 64, height: 32))
    #expect(try await AVAsset(url: MediaSamples.toneFile(seconds: 1)).load(.tracks).map(\.mediaType) == [.audio])
    await #expect(throws: AVError.self) { try await AVAsset(url: MediaSamples.file(Data([1]))).load(.duration) }
  }

  @Test func onlyFilesAndTheWebArePlayed() throws {
    let player: AVPlayer = AVPlayer(url: try #require(URL(string: "data:audio/wav;base64,AAAA")))
    player.play()
    #expect(player.currentItem?.status == .failed)
    #expect(player.error?.localizedDescription == "Only file, http and https URLs can be played.")
    #expect(player.rate == 0)
  }
}
