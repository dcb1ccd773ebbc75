import Foundation
import TrellisContainer
import TrellisFoundation

/// Owns one of GStreamer's players, for one URL.
final class Pipeline: @unchecked Sendable {
  enum Use {
    case sound
    case soundAndVideo
    /// It is only asked about what it holds, so it opens no device.
    case inspection
  }

  /// Where sound goes. Tests and snapshots make no noise, but take as long.
  private static let speaker: String =
    AppData.current.identity == nil && AppData.current.container != nil ? silence : "autoaudiosink"
  private static let silence: String = "fakesink sync=true"
  private static let screen: String = """
    videoconvert ! videoflip video-direction=auto ! videoconvert ! videoscale \
    ! video/x-raw,format=BGRA,pixel-aspect-ratio=1/1 ! fakesink name=screen sync=true qos=true signal-handoffs=true
    """
  private static let nanoseconds: Double = 1e9

  let listener: PipelineListener
  private let player: Handle
  /// What is played in place of a CAF file.
  private let converted: MemoryFile?
  /// The elements that are set or read later, by name.
  private var parts: [String: Handle] = [:]

  init(url: URL, use: Use, onNews: @escaping @Sendable () -> Void) throws(AVError) {
    // GStreamer's other schemes open cameras, microphones and ports, which an address in an app's data must not do.
    guard ["file", "http", "https"].contains(url.scheme?.lowercased()) else {
      throw AVError(.fileFormatNotRecognized, "Only file, http and https URLs can be played.")
    }
    try Gst.require()
    converted = try CoreAudioFile(contentsOf: url).map { file throws(AVError) in try MemoryFile(file.aiff()) }
    let url: URL = converted?.url ?? url
    guard let player: Handle = Gst.makeElement("playbin", nil) else { throw .missingPlugins("There is no playbin.") }
    self.player = Gst.own(player)
    listener = PipelineListener(onNews: onNews)
    let bus: Handle = Gst.bus(player)
    listener.listen(toBus: bus)
    Gst.unref(bus)

    let effects: String = use == .sound ? "level name=meter post-messages=false ! audiopanorama name=pan ! " : ""
    let sink: String = use == .inspection ? Self.silence : Self.speaker
    // The first element keeps the pitch at other rates.
    try attach("scaletempo ! audioconvert ! \(effects)audioconvert ! audioresample ! \(sink)", as: "audio-sink")
    if use != .sound { try attach(Self.screen, as: "video-sink") }
    parts["screen"].map(listener.listen(toScreen:))
    Gst.setFromText(player, "flags", use == .sound ? "audio+soft-volume" : "audio+video+soft-volume")
    Gst.setFromText(player, "uri", (url.isFileURL ? URL(filePath: url.path) : url).absoluteString)
    setPlaying(false)
  }

  /// Stopping waits for GStreamer's threads, which may be waiting for a network.
  deinit {
    nonisolated(unsafe) let (player, parts): (Handle, [Handle]) = (player, Array(parts.values))
    DispatchQueue.global().async {
      _ = Gst.setState(player, Gst.stopped)
      for object in parts + [player] { Gst.unref(object) }
    }
  }

  var news: PipelineListener.News { listener.news.withValue { $0 } }
  var position: TimeInterval? { seconds(Gst.position) }
  var duration: TimeInterval? { seconds(Gst.duration) }
  var hasSound: Bool { Gst.int("n-audio", of: player) > 0 }

  /// The latest that was due.
  var frame: VideoFrame? { parts["screen"].flatMap(Gst.lastSample).flatMap(VideoFrame.init(taking:)) }

  /// Whether loading and seeking are over, or come to be so in time.
  func isSettled(within seconds: TimeInterval = 0) -> Bool {
    var state: Int32 = 0
    return Gst.getState(player, &state, nil, UInt64(seconds * Self.nanoseconds)) == Gst.succeeded && state >= Gst.paused
  }

  /// Waits until the media has loaded.
  func load() throws(AVError) {
    let isLoaded: Bool = isSettled(within: 30)
    if let failure: String = news.failure { throw AVError(.unknown, failure) }
    guard isLoaded else { throw AVError(.unknown, "The media did not load in time.") }
  }

  func setPlaying(_ isPlaying: Bool) { _ = Gst.setState(player, isPlaying ? Gst.playing : Gst.paused) }
  func setVolume(_ volume: Float) { Gst.setFromText(player, "volume", String(volume > 0 ? min(volume, 10) : 0)) }

  func set(_ property: String, of part: String, to text: String) {
    if let element: Handle = parts[part] { Gst.setFromText(element, property, text) }
  }

  /// Returns false if the media cannot do that.
  func seek(to seconds: TimeInterval, rate: Float) -> Bool {
    let hadEnded: Bool = listener.news.withValue { exchange(&$0.hasEnded, with: false) }
    let start: Int64 = Int64(min(seconds * Self.nanoseconds, 1e18))
    let flags: UInt32 = Gst.flushing | Gst.accurate
    let isTaken: Bool = Gst.seek(player, Double(rate), Gst.time, flags, Gst.absolute, start, Gst.unchanged, -1) != 0
    if !isTaken, hadEnded { listener.news.withValue { $0.hasEnded = true } }
    return isTaken
  }

  private func seconds(_ query: (Handle, Int32, Out<Int64>) -> Int32) -> TimeInterval? {
    var value: Int64 = 0
    return query(player, Gst.time, &value) != 0 && value >= 0 ? Double(value) / Self.nanoseconds : nil
  }

  private func attach(_ description: String, as property: String) throws(AVError) {
    let chain: Handle = try Gst.chain(description)
    defer { Gst.unref(chain) }
    Gst.set(property, of: player, to: chain)
    for name in ["meter", "pan", "screen"] where parts[name] == nil { parts[name] = Gst.child(chain, name) }
  }
}
