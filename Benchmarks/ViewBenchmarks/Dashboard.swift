import SwiftUI

/// A table of 40 striped rows of 8 labels, which fills a window of 1280 by 800.
struct Dashboard: View {
  enum Change {
    /// One label shows a number that it never has before.
    case label
    /// The colour under the table changes, so every pixel is painted again. No text is new.
    case everything
  }

  @Observable
  final class Model {
    var number: Int = 0
    var shade: Int = 0

    func apply(_ change: Change) {
      if change == .label { number += 1 } else { shade += 1 }
    }
  }

  private struct Reading: View {
    let model: Model
    var body: some View { Text("Reading \(model.number)") }
  }

  private struct Backdrop: View {
    let model: Model
    var body: some View { Color(white: model.shade.isMultiple(of: 2) ? 1 : 0.9) }
  }

  static let size: CGSize = CGSize(width: 1280, height: 800)

  let model: Model

  var body: some View {
    VStack(spacing: 0) {
      ForEach(0..<40) { row in
        HStack(spacing: 0) {
          ForEach(0..<8) { column in
            Group { if row == 20, column == 3 { Reading(model: model) } else { Text("Row \(row), column \(column)") } }
              .frame(width: 160, height: 20)
          }
        }
        .background(row.isMultiple(of: 2) ? Color.blue.opacity(0.1) : .clear)
      }
    }
    .background(Backdrop(model: model))
  }

  /// The time from a write to the finished pixels in memory.
  static func paint(_ change: Change, frames: Int) throws -> Double {
    let model: Model = Model()
    let views: ViewGraph = ViewGraph(
      Dashboard(model: model),
      host: HostConfiguration(
        size: size, theme: .desktop, textEngine: try PangoTextEngine.load(), report: { fatalError("\($0)") },
        requestFrame: {}))
    let buffer: FrameBuffer = try FrameBuffer(size: size, scale: 1, background: views.wholeFrame.background)
    buffer.paint(views.nextFrame())
    var last: [UInt32] = buffer.surface.pixels
    return median(of: frames) { _ in
      model.apply(change)
      buffer.paint(views.nextFrame())
    } verify: { number in
      // Copying the pixels empties the processor's cache, so it is done only at the end.
      guard number >= frames - 1 else { return }
      let pixels: [UInt32] = buffer.surface.pixels
      check(number < frames || pixels != last, "the pixels did not change")
      check(
        (try? views.wholeFrame.image(scale: 1, background: buffer.background))?.pixels == pixels, "damage was missed")
      last = pixels
    }
  }
}

/// Shows the table in a real window, and changes it once a frame.
struct DashboardApp: App {
  private static var plan: (change: Dashboard.Change, frames: Int, reportsMemory: Bool) = (.label, 0, false)
  private static var times: [Double] = []
  private static let model: Dashboard.Model = Dashboard.Model()

  private struct Driver: View {
    var body: some View {
      Color.clear.onChange(of: model.number + model.shade, initial: true) { DispatchQueue.main.async { step() } }
    }
  }

  var body: some Scene {
    WindowGroup { Dashboard(model: Self.model).background(Driver()) }.defaultSize(Dashboard.size)
  }

  /// Prints the process's median time for a frame, or its resident kilobytes at every hundredth, and exits.
  static func run(_ change: Dashboard.Change, frames: Int, reportsMemory: Bool = false) {
    plan = (change, frames, reportsMemory)
    times.reserveCapacity(frames + 1)
    main()
  }

  private static func step() {
    times.append(processorTime())
    if plan.reportsMemory, times.count.isMultiple(of: 100) {
      let status: Data = (try? FileHandle(forReadingAtPath: "/proc/self/status")?.readToEnd()) ?? Data()
      print(String(decoding: status, as: UTF8.self).firstMatch(of: /VmRSS:\s*(\d+)/)?.1 ?? "unknown")
    }
    guard times.count > plan.frames else { return model.apply(plan.change) }
    if !plan.reportsMemory { report(seconds: zip(times.dropFirst(), times).map(-).sorted()[plan.frames / 2]) }
    exit(EXIT_SUCCESS)
  }
}
