import Foundation
import TrellisGraph

extension ViewServices {
  /// The services of a new host. This is the one place that knows every feature which needs the host or its graph.
  convenience init(_ host: HostConfiguration, windowSize: Attribute<CGSize>, in graph: Graph) {
    self.init(
      theme: host.theme, windowSize: windowSize,
      writes: WriteQueue(requestFrame: host.requestFrame, tracer: host.tracer),
      secrecy: host.isOnlyHost ? .ofApp : Secrecy(), in: graph)
    if let tracer = host.tracer { secrecy.add(tracer) }
    register(TextService(engine: host.textEngine))
    register(WindowScheme(system: host.colorScheme, in: graph))
    register(Layers(in: graph))
    register(AnimationClock(isManual: host.hasManualClock, in: graph, wake: host.requestFrame))
    register(WallClock(clock, in: graph))
    register(Matches(in: graph))
    register(WindowWishes(in: graph))
    register(DiagnosticLog(takesAllStrays: host.isOnlyHost, reportToHost: host.report))
    register(ImageStore(decoder: host.imageDecoder, writes: writes, in: graph))
    register(HostLink(host, services: self))
  }
}
