import CoreFoundation
import Foundation

extension RunLoop {
  /// When each of the main run loop's timers that do not repeat will fire.
  ///
  /// A run loop lists its timers only in its description.
  @MainActor
  static var singleFireTimes: [Instant] {
    let text: CFString = CFCopyDescription(CFRunLoopGetMain())
    var units: [UInt16] = Array(repeating: 0, count: CFStringGetLength(text))
    CFStringGetCharacters(text, CFRange(location: 0, length: units.count), &units)
    let description: String = String(decoding: units, as: UTF16.self)
    let now: Instant = .now
    return description.components(separatedBy: "\n").compactMap { line in
      // As in "valid = Yes, firing = No, interval = 0, tolerance = 0, next fire date = 820394426 (1.59 @ 1075559)".
      guard line.contains("valid = Yes, firing = No, interval = 0,"),
        let bracket: String.Index = line.firstIndex(of: "("),
        let seconds: Double = Double(line[bracket...].dropFirst().prefix { $0 != " " })
      else { return nil }
      return now + .seconds(min(max(seconds, 0), 1e9))
    }
  }
}
