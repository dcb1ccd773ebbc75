import Foundation
import TrellisCanvas

/// How far one picture is from another, in levels of a channel from 0 to 255.
struct Difference: CustomStringConvertible {
  /// The most that any pixel differs.
  var worst: Int = 0
  /// The most that a pixel lies outside the range of the nine around its place, but for one pixel in a thousand. It
  /// forgives how an edge is smoothed, and not where it is.
  var stray: Int = 0
  /// Over all pixels.
  var mean: Double = 0

  var description: String { "worst \(worst), stray \(stray), mean \(String(format: "%.2f", mean))" }

  func isWithin(_ limit: Difference) -> Bool { worst <= limit.worst && stray <= limit.stray && mean <= limit.mean }
}

extension Difference {
  init(of picture: ImageSurface, from reference: ImageSurface) {
    let width: Int = reference.width
    let height: Int = reference.height
    let seen: [UInt32] = picture.pixels
    let wanted: [UInt32] = reference.pixels
    var total: Int = 0
    // The largest so far, in ascending order.
    var strays: [Int] = Array(repeating: 0, count: width * height / 1000 + 1)
    // With `while`, since in a debug build a range is many times slower.
    var index: Int = -1
    while index < width * height - 1 {
      index += 1
      if seen[index] == wanted[index] { continue }
      var most: Int = 0
      var outside: Int = 0
      var shift: UInt32 = 0
      while shift < 32 {
        defer { shift += 8 }
        let level: Int = Int(seen[index] >> shift & 255)
        let error: Int = abs(level - Int(wanted[index] >> shift & 255))
        if error > most { most = error }
        guard error > strays[0] else { continue }
        var around: [Int] = []
        for y: Int in max(0, index / width - 1)...min(height - 1, index / width + 1) {
          for x: Int in max(0, index % width - 1)...min(width - 1, index % width + 1) {
            around.append(Int(wanted[y * width + x] >> shift & 255))
          }
        }
        outside = max(outside, (around.min() ?? 0) - level, level - (around.max() ?? 0))
      }
      if most > worst { worst = most }
      total += most
      if outside > strays[0] { strays = (strays.dropFirst() + [outside]).sorted() }
    }
    stray = strays[0]
    mean = Double(total) / Double(width * height)
  }
}
