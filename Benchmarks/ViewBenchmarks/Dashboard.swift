import SwiftUI

/// A table of 40 striped rows of 8 labels, which fills a window of 1280 by 800. One label shows a number.
struct Dashboard: View {
  @Observable
  final class Model {
    var number: Int = 0
  }

  private struct Reading: View {
    let model: Model
    var body: some View { Text("Reading \(model.number)") }
  }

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
    .background(.white)
  }
}

/// Shows the table in a real window, with a number in each frame that it has never shown before.
struct DashboardApp: App {
  private static var frames: Int = 0
  private static let model: Dashboard.Model = Dashboard.Model()

  private struct Driver: View {
    var body: some View {
      Color.clear.onChange(of: model.number, initial: true) { DispatchQueue.main.async { step() } }
    }
  }

  var body: some Scene {
    WindowGroup { Dashboard(model: Self.model).background(Driver()) }.defaultSize(width: 1280, height: 800)
  }

  /// Prints the process's resident kilobytes at every hundredth frame, and exits.
  static func run(frames: Int) {
    self.frames = frames
    main()
  }

  private static func step() {
    model.number += 1
    if model.number.isMultiple(of: 100) {
      let status: Data = (try? FileHandle(forReadingAtPath: "/proc/self/status")?.readToEnd()) ?? Data()
      print(String(decoding: status, as: UTF8.self).firstMatch(of: /VmRSS:\s*(\d+)/)?.1 ?? "unknown")
    }
    if model.number > frames { exit(EXIT_SUCCESS) }
  }
}
