import Foundation
import TrellisCore

/// A part of an editor's text, and how it looks.
struct StyledRange: Hashable {
  let bytes: Range<Int>
  /// With no string.
  let style: TextRun

  /// The looks of all the runs of a text.
  static func all(in text: AttributedString, environment: EnvironmentValues) -> [StyledRange] {
    let inherited: InheritedText = environment.inheritedText
    var start: Int = 0
    return text.runs.compactMap { run in
      let sample: Text = Text(AttributedString(" ", attributes: run.attributes))
      let end: Int = start + text.utf8.distance(from: run.range.lowerBound, to: run.range.upperBound)
      defer { start = end }
      guard var style: TextRun = Paragraph(sample, inheriting: inherited, environment: environment).runs.first else {
        return nil
      }
      style.string = ""
      return StyledRange(bytes: start..<end, style: style)
    }
  }
}

extension [StyledRange] {
  /// The parts that are in a block, with offsets from its start.
  func within(_ block: Range<Int>) -> [StyledRange] {
    filter { $0.bytes.overlaps(block) }.map { part in
      let bytes: Range<Int> = part.bytes.clamped(to: block)
      return StyledRange(
        bytes: bytes.lowerBound - block.lowerBound..<bytes.upperBound - block.lowerBound, style: part.style)
    }
  }

  /// The ranges once some bytes have been replaced by a number of others, which look like those before them.
  func replacing(_ replaced: Range<Int>, count: Int) -> [StyledRange] {
    func moved(_ offset: Int) -> Int {
      offset < replaced.lowerBound ? offset : Swift.max(offset, replaced.upperBound) - replaced.count + count
    }
    return map { StyledRange(bytes: moved($0.bytes.lowerBound)..<moved($0.bytes.upperBound), style: $0.style) }
  }
}
