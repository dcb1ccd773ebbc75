import Foundation
import TrellisCore
import TrellisQuitting

/// Joins a terminal to an app's content: input and signals go in, and frames come out.
@MainActor
final class TerminalLoop {
  /// How long a lone ESC waits for the rest of a sequence.
  private static let escapeDelay: DispatchTimeInterval = .milliseconds(50)
  /// How long a paste waits for more, before its end counts as lost.
  private static let pasteDelay: DispatchTimeInterval = .seconds(2)
  /// The least time between frames that the content asks for. Input is answered at once.
  private static let frameInterval: DispatchTimeInterval = .milliseconds(16)

  private let device: TerminalDevice
  private let profile: TerminalProfile
  private let fallbackSize: GridSize
  private var renderer: TerminalRenderer
  private var parser: InputParser = InputParser()
  private var content: (any HostedContent)?
  private var sources: [any DispatchSourceRead] = []
  /// Counts reads of input, so that a pause can tell whether it was interrupted.
  private var readCount: Int = 0
  private var clicks: ClickCounter = ClickCounter()
  /// Ctrl-C copies a selection once. Pressed again, it ends the app as usual.
  private var hasJustCopied: Bool = false
  private var isFrameScheduled: Bool = false
  private var earliestFrame: DispatchTime = .now()

  init(device: TerminalDevice, environment: [String: String]) {
    device.take()
    self.device = device
    profile = TerminalProfile(environment: environment)
    fallbackSize = device.size ?? GridSize(environment: environment) { $0.writeToStandardError() }
    renderer = TerminalRenderer(size: fallbackSize, profile: profile)
  }

  func start(_ makeContent: ContentFactory) {
    var configuration: HostConfiguration = HostConfiguration(grid: renderer.surface.size) {
      DispatchQueue.main.async { self.scheduleFrame() }
    }
    let system: TerminalSystem = TerminalSystem(environment: ProcessInfo.processInfo.environment, write: device.write)
    system.onQuit = { Quitting.request() }
    configuration.system = system
    configuration.colorScheme = profile.backdrop == .white ? .light : .dark
    content = makeContent(configuration)
    sources = [device.signals, device.input].map { descriptor in
      let source: any DispatchSourceRead = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: .main)
      source.setEventHandler { MainActor.assumeIsolated { self.wake() } }
      source.activate()
      return source
    }
    showFrame()
  }

  private func wake() {
    guard content != nil else { return }
    // Notices come first: after a suspension, the terminal must be ours again before it is read.
    handle(device.readNotices())
    let bytes: [UInt8] = device.readInput()
    guard !bytes.isEmpty else { return }
    readCount += 1
    deliver(parser.parse(bytes))
    if parser.isAmbiguous || parser.isPasting {
      let delay: DispatchTimeInterval = parser.isPasting ? Self.pasteDelay : Self.escapeDelay
      DispatchQueue.main.asyncAfter(deadline: .now() + delay) { [readCount] in self.pause(after: readCount) }
    }
  }

  private func pause(after count: Int) {
    // If the app was busy, the rest of the sequence may be waiting unread.
    wake()
    if readCount == count, let event: InputEvent = parser.pause() ?? parser.abandonPaste() { deliver([event]) }
  }

  private func handle(_ notices: TerminalDevice.Notices) {
    guard notices.wasResized || notices.wasResumed else { return }
    if notices.wasResumed { device.take() }
    let size: GridSize = device.size ?? fallbackSize
    if size != renderer.surface.size { content?.resize(to: size.points) }
    // Even at the same size the picture may be lost, to the shell or to a shrink and a growth in quick succession.
    device.write(renderer.flush())
    renderer = TerminalRenderer(size: size, profile: profile)
    showFrame()
  }

  private func deliver(_ events: [InputEvent]) {
    guard let content else { return }
    // Each event meets the views as the one before left them, but the terminal sees only the outcome.
    for event: InputEvent in events {
      guard let event: InputEvent = interpret(event) else { continue }
      content.send(event)
      renderer.paint(content.nextFrame())
    }
    flush()
  }

  /// Adds what the bytes alone cannot tell, or returns `nil` for an event that is the host's own.
  private func interpret(_ event: InputEvent) -> InputEvent? {
    switch event {
    case .key("c", .control):
      // It was typed while it was claimed, but what came before it may have changed that.
      guard content?.textInput?.canCopy == true, !hasJustCopied else {
        device.interrupt()
        return nil
      }
      hasJustCopied = true
    case .pointerDown(let point, let click):
      hasJustCopied = false
      return .pointerDown(point, Click(count: clicks.count(at: point), modifiers: click.modifiers))
    case .key, .text: hasJustCopied = false
    default: break
    }
    return event
  }

  private func flush() {
    let field: TextInput? = content?.textInput
    // Once an app has something to undo, one Ctrl-Z too many must not suspend it.
    let takesUndo: Bool = field != nil || content?.environment.undoManager?.isInUse == true
    device.claimKeys(interrupt: field?.canCopy == true && !hasJustCopied, suspend: takesUndo)
    // A block cursor would make a selection look a cell longer or shorter.
    device.write(renderer.flush(caret: field?.hasSelection == true ? nil : field?.caret))
  }

  private func scheduleFrame() {
    guard !isFrameScheduled, content != nil else { return }
    isFrameScheduled = true
    DispatchQueue.main.asyncAfter(deadline: earliestFrame) {
      self.isFrameScheduled = false
      self.earliestFrame = .now() + Self.frameInterval
      self.showFrame()
    }
  }

  private func showFrame() {
    guard let frame: Frame = content?.nextFrame() else { return }
    renderer.paint(frame)
    flush()
  }
}

extension TerminalLoop: QuittingHost {
  func withdraw() -> [any HostedContent] {
    // What was typed before the request belongs in the save.
    wake()
    for source: any DispatchSourceRead in sources { source.cancel() }
    device.release()
    return content.take().map { [$0] } ?? []
  }
}
