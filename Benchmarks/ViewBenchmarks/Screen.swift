import SwiftUI
import TrellisInspect
import TrellisTerminal

/// An 80 by 24 terminal with no device: views in, bytes out.
@MainActor
final class Screen {
  let views: ViewGraph
  private var renderer: TerminalRenderer

  init(_ root: some View) {
    let size: GridSize = GridSize(columns: 80, rows: 24)
    renderer = TerminalRenderer(size: size, profile: TerminalProfile(depth: .trueColor))
    var host: HostConfiguration = HostConfiguration(grid: size, requestFrame: {})
    if CommandLine.arguments.last == "traced" { host.tracer = Recorder() }
    views = ViewGraph(root, host: host)
    refresh()
  }

  /// Brings the views up to date and makes the bytes for the terminal, of which there must be some.
  func refresh() {
    renderer.paint(views.nextFrame())
    check(!renderer.flush().isEmpty, "nothing was drawn")
  }

  /// The words of a line on screen.
  func words(onLine line: Int) -> String {
    renderer.surface.rows[line].text.split { $0 == " " || $0 == "│" }.joined(separator: " ")
  }
}

func check(_ condition: Bool, _ problem: @autoclosure () -> String) {
  if !condition { fatalError("The result is wrong: \(problem()).") }
}

/// The processor time that the process has used, in seconds.
func processorTime() -> Double {
  var time: timespec = timespec()
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time)
  return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
}

/// The processor time that `work` takes, in seconds.
func time(_ work: () -> Void) -> Double {
  let start: Double = processorTime()
  measure(work)
  return processorTime() - start
}

/// Callgrind is told to count only inside this.
@_silgen_name("measured_work") @inline(never)
func measure(_ work: () -> Void) {
  work()
}

/// Times `step` for each number from 1, and checks its result outside the timing.
func median(of count: Int, step: (Int) -> Void, verify: (Int) -> Void) -> Double {
  let times: [Double] = (1...count).map { number in
    defer { verify(number) }
    return time { step(number) }
  }
  return times.sorted()[count / 2]
}
