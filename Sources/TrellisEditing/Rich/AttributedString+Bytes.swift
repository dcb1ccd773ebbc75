import Foundation
import TrellisCore

// An editor addresses its text by UTF-8 offsets. One that is out of range counts as the end.
extension AttributedString {
  package func range(ofBytes bytes: Range<Int>) -> Range<Index> {
    func index(_ offset: Int) -> Index { utf8.index(startIndex, offsetBy: Swift.min(offset, utf8.count)) }
    return index(bytes.lowerBound)..<index(bytes.upperBound)
  }

  package func bytes(of range: Range<Index>) -> Range<Int> {
    func offset(_ index: Index) -> Int { utf8.distance(from: startIndex, to: Swift.min(index, endIndex)) }
    return offset(range.lowerBound)..<offset(range.upperBound)
  }

  /// Those of the first character that would be replaced, or else of the one before. A link does not grow at its end.
  package func typingAttributes(forBytes bytes: Range<Int>) -> AttributeContainer {
    guard !characters.isEmpty else { return AttributeContainer() }
    let place: Range<Index> = range(ofBytes: bytes)
    let isAfter: Bool = place.isEmpty && place.lowerBound > startIndex
    let run: Runs.Run = runs[isAfter ? unicodeScalars.index(before: place.lowerBound) : place.lowerBound]
    var attributes: AttributeContainer = run.attributes
    if isAfter, run.range.upperBound == place.lowerBound { attributes.link = nil }
    return attributes
  }

  package mutating func changeAttributes(inBytes bytes: Range<Int>, _ change: (inout AttributeContainer) -> Void) {
    let parts: [(Range<Int>, AttributeContainer)] = self[range(ofBytes: bytes)].runs.map {
      (self.bytes(of: $0.range), $0.attributes)
    }
    for (part, old) in parts {
      var attributes: AttributeContainer = old
      change(&attributes)
      self[range(ofBytes: part)].setAttributes(attributes)
    }
  }
}
