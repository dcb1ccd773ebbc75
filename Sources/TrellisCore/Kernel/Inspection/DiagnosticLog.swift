/// The mistakes that one host's views have made.
@MainActor
final class DiagnosticLog {
  /// Whether the host is an app's, and so takes the mistakes that belong to no host.
  fileprivate let takesAllStrays: Bool
  fileprivate private(set) var reported: [Diagnostic] = []
  fileprivate var silenced: Set<Diagnostic> = []

  private let reportToHost: @MainActor (Diagnostic) -> Void
  private var indices: [Diagnostic: Int] = [:]

  /// - Parameter reportToHost: Receives each distinct diagnostic once.
  init(takesAllStrays: Bool, reportToHost: @escaping @MainActor (Diagnostic) -> Void) {
    self.takesAllStrays = takesAllStrays
    self.reportToHost = reportToHost
  }

  fileprivate func add(_ diagnostic: Diagnostic) {
    if let index = indices[diagnostic.once] {
      reported[index].count += diagnostic.count
      return
    }
    indices[diagnostic.once] = reported.count
    reported.append(diagnostic)
    reportToHost(diagnostic)
  }
}

extension ViewServices {
  private var log: DiagnosticLog { self[DiagnosticLog.self] }

  /// Each mistake once, with its count, in the order in which they were first made.
  package var diagnostics: [Diagnostic] { secrecy.hidesValues ? log.reported.map(\.withoutValues) : log.reported }

  package func report(_ diagnostic: Diagnostic) {
    guard !log.silenced.contains(diagnostic.once) else { return }
    log.add(secrecy.hidesValues ? diagnostic.withoutValues : diagnostic)
  }

  /// Leaves out a diagnostic that would only repeat another.
  func silence(_ diagnostic: Diagnostic) {
    log.silenced.insert(diagnostic)
  }

  /// Runs `body`, and reports the mistakes made in it by code that has no link to a host.
  package func collectingStrayDiagnostics(_ body: () -> Void) {
    StrayDiagnostics.run(asHost: ObjectIdentifier(self), body)
    for stray in StrayDiagnostics.take(for: ObjectIdentifier(self), isOnlyHost: log.takesAllStrays) {
      report(stray.diagnostic)
      if let write = stray.loss as? LostWrite { tracer?.noteLost(write) }
    }
  }
}
