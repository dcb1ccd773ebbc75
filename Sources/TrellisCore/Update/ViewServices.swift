import Foundation
import TrellisGraph

/// What all the views of one host share. It does not keep the graph alive, so rules can hold it.
@MainActor
package final class ViewServices {
  package let theme: Theme
  var textEngine: any TextEngine
  package let writes: WriteQueue
  var effects: EffectQueue = EffectQueue()
  /// How many times a body of the user's has run.
  package internal(set) var bodiesRun: Int = 0
  /// How many times a view has been measured.
  package internal(set) var measurements: Int = 0
  /// How many bytes of editable text have been broken into lines.
  package internal(set) var bytesTypeset: Int = 0
  package let secrecy: Secrecy
  nonisolated(unsafe) let windowSize: Attribute<CGSize>
  /// A copy of the environment's, for code that has none.
  var displayScale: CGFloat = 1
  let scheme: WindowScheme
  let link: HostLink
  let layers: Layers
  package let clock: AnimationClock
  let wallClock: WallClock
  let matches: Matches
  /// The exits that the last change began, by the identities of their views.
  var exits: [Int: Stage] = [:]
  /// What views have asked the window to be called, by the order in which they were built.
  let titles: Input<[Int: String]>
  /// Until some view has one, a key needs no search for handlers.
  var hasKeyHandlers: Bool = false
  var images: ImageStore
  var adjustments: Adjustments = Adjustments()
  /// Actions for when the next update has run all its passes. They only read.
  var endOfUpdate: [() -> Void] = []
  weak var views: ViewGraph? = nil
  var shortcuts: Shortcuts = Shortcuts()
  var hasContainerShapes: Bool = false
  /// Set while layout is being reported, when an element must not swap its proposal for a simpler one.
  var keepsProposals: Bool = false
  /// Until some stack has left a part undrawn, there is none to look for.
  var hasUndrawnTails: Bool = false
  /// Each mistake once, with its count, in the order in which they were first made.
  package var diagnostics: [Diagnostic] { secrecy.hidesValues ? reported.map(\.withoutValues) : reported }

  private var reported: [Diagnostic] = []
  private let reportToHost: @MainActor (Diagnostic) -> Void
  private let isOnlyHost: Bool
  private var diagnosticIndices: [Diagnostic: Int] = [:]
  private var silenced: Set<Diagnostic> = []
  private var lastSerial: Int = 0

  init(_ host: HostConfiguration, windowSize: Attribute<CGSize>, in graph: Graph) {
    scheme = WindowScheme(system: host.colorScheme, in: graph)
    self.windowSize = windowSize
    layers = Layers(in: graph)
    clock = AnimationClock(isManual: host.hasManualClock, in: graph, wake: host.requestFrame)
    wallClock = WallClock(clock, in: graph)
    matches = Matches(in: graph)
    titles = graph.input([:], name: "window titles")
    theme = host.theme
    images = ImageStore(decoder: host.imageDecoder)
    textEngine = host.textEngine
    writes = WriteQueue(requestFrame: host.requestFrame, tracer: host.tracer)
    reportToHost = host.report
    isOnlyHost = host.isOnlyHost
    secrecy = host.isOnlyHost ? .ofApp : Secrecy()
    if let tracer = host.tracer { secrecy.add(tracer) }
    link = HostLink(host)
    link.services = self
  }

  /// Whether one of the graph's rules is running on the calling thread.
  nonisolated var isUpdatingOnThisThread: Bool { windowSize.erased.isInUpdatingGraph }
  nonisolated var tracer: (any ViewTracer)? { writes.tracer }

  /// Returns a number that it never has before, for an identity, a version or an order.
  func nextSerial() -> Int {
    lastSerial += 1
    return lastSerial
  }

  package func report(_ diagnostic: Diagnostic) {
    guard !silenced.contains(diagnostic.once) else { return }
    let diagnostic: Diagnostic = secrecy.hidesValues ? diagnostic.withoutValues : diagnostic
    if let index = diagnosticIndices[diagnostic.once] {
      reported[index].count += diagnostic.count
      return
    }
    diagnosticIndices[diagnostic.once] = reported.count
    reported.append(diagnostic)
    reportToHost(diagnostic)
  }

  /// Leaves out a diagnostic that would only repeat another.
  func silence(_ diagnostic: Diagnostic) {
    silenced.insert(diagnostic)
  }

  /// Runs `body`, and reports the mistakes made in it by code that has no link to a host.
  package func collectingStrayDiagnostics(_ body: () -> Void) {
    StrayDiagnostics.$host.withValue(ObjectIdentifier(self), operation: body)
    for stray in StrayDiagnostics.take(for: ObjectIdentifier(self), isOnlyHost: isOnlyHost) {
      report(stray.diagnostic)
      if let write = stray.write { tracer?.noteLost(write) }
    }
  }
}
