import SwiftUI
import TrellisTesting

/// A copy of a picture, for asking about its colours.
struct Pixels: Equatable {
  let width: Int
  let height: Int
  let values: [UInt32]

  init(_ surface: ImageSurface) {
    (width, height, values) = (surface.width, surface.height, surface.pixels)
  }

  init(png: Data) throws {
    self.init(try ImageSurface(png: png))
  }

  @MainActor
  init(of view: some View, width: CGFloat = 200, height: CGFloat = 60, scale: CGFloat = 1) throws {
    self.init(try TestHost(view, size: CGSize(width: width, height: height), textMetrics: .real).image(scale: scale))
  }

  /// Alpha, red, green and blue, from the top byte down.
  subscript(x: Int, y: Int) -> UInt32 { values[y * width + x] }

  /// Covers the pixels for which `test` is true, given red, green and blue. By default, those that are not white.
  func bounds(where test: (Int, Int, Int) -> Bool = { $0 + $1 + $2 < 765 }) -> CGRect {
    var bounds: CGRect = .null
    for (index, value) in values.enumerated()
    where test(Int(value >> 16 & 255), Int(value >> 8 & 255), Int(value & 255)) {
      bounds = bounds.union(CGRect(x: index % width, y: index / width, width: 1, height: 1))
    }
    return bounds
  }
}

/// Runs a program, and returns its status and all that it printed.
func run(_ arguments: String...) throws -> (status: Int32, output: String) {
  let (process, pipe): (Process, Pipe) = (Process(), Pipe())
  (process.executableURL, process.arguments) = (URL(filePath: "/usr/bin/env"), arguments)
  (process.standardOutput, process.standardError) = (pipe, pipe)
  try process.run()
  let output: Data = try pipe.fileHandleForReading.readToEnd() ?? Data()
  while process.isRunning { usleep(1000) }
  return (process.terminationStatus, String(decoding: output, as: UTF8.self))
}

/// A folder that goes when this does.
final class ScratchFolder {
  let url: URL = FileManager.default.temporaryDirectory.appending(path: "trellis-\(UUID())")

  init() throws {
    try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
  }

  deinit {
    try? FileManager.default.removeItem(at: url)
  }

  func write(_ data: Data, to name: String) throws -> String {
    try data.write(to: url.appending(path: name))
    return url.appending(path: name).path
  }
}
