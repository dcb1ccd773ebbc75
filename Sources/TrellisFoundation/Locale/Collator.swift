import Foundation
import TrellisGraph

/// One way to order strings in one language. It also makes keys, by which a database can sort in the same order.
package final class Collator: Sendable {
  /// What a comparison heeds. The raw values are part of an `identity`, which files keep.
  package enum Style: String, Sendable, CaseIterable {
    /// Numbers go by value, and only canonically equal strings tie.
    case standard
    case alphabetical
    case caseInsensitive
  }

  private struct Request: Hashable {
    let locale: String
    let style: Style
  }

  private static let known: Locked<[Request: Collator]> = Locked([:])

  /// Names the locale, the style and the version of ICU's collator. Keys are comparable only if it is equal.
  package let identity: String
  private let icu: ICUCollator
  /// For the standard style: the same as `icu`, but it tells all strings apart.
  private let total: ICUCollator?

  private init?(_ request: Request) {
    let isStandard: Bool = request.style == .standard
    let strength: ICUCollator.Strength = request.style == .caseInsensitive ? .accents : .letterCase
    guard let icu = ICUCollator(locale: request.locale, strength: strength, isNumeric: isStandard) else { return nil }
    self.icu = icu
    total = isStandard ? ICUCollator(locale: request.locale, strength: .codePoints, isNumeric: true) : nil
    guard isStandard == (total != nil) else { return nil }
    identity = "\(request.style.rawValue) \(icu.version) \(request.locale)"
  }

  /// The collator of a locale, or of no language if ICU refuses that name.
  package static func of(locale: String, style: Style) -> Collator {
    let request: Request = Request(locale: locale, style: style)
    return known.withValue { known in
      if let collator: Collator = known[request] { return collator }
      guard let collator: Collator = Collator(request) ?? Collator(Request(locale: "root", style: style)) else {
        fatalError("Foundation's ICU has no data for sorting.")
      }
      known[request] = collator
      return collator
    }
  }

  /// The collator that has an identity, or `nil` if this ICU cannot make the same keys.
  package static func named(_ identity: String) -> Collator? {
    let parts: [Substring] = identity.split(separator: " ", maxSplits: 2, omittingEmptySubsequences: false)
    guard parts.count == 3, let style: Style = Style(rawValue: String(parts[0])) else { return nil }
    let collator: Collator = of(locale: String(parts[2]), style: style)
    return collator.identity == identity ? collator : nil
  }

  /// Bytes that are ordered, one by one and then by their number, as `compare` orders the strings.
  package func sortKey(_ text: String) -> [UInt8] {
    guard var key: [UInt8] = total?.sortKey(text) else { return icu.sortKey(text) }
    // The code points follow the last separator. They alone would put "01" before "1".
    let zeros: UInt8 = UInt8(clamping: text.utf8.count { $0 == UInt8(ascii: "0") })
    if let separator: Int = key.lastIndex(of: 1) { key.insert(zeros, at: separator + 1) }
    return key
  }

  package func compare(_ a: String, _ b: String) -> ComparisonResult {
    // ICU's direct comparison has short cuts that disagree with its keys, as for a number of digits from two scripts.
    if a.utf8Span.isKnownASCII, b.utf8Span.isKnownASCII {
      let sign: Int32 = icu.compare(a, b)
      if sign != 0 { return sign < 0 ? .orderedAscending : .orderedDescending }
      if total == nil || a == b { return .orderedSame }
    }
    let (first, second): ([UInt8], [UInt8]) = (sortKey(a), sortKey(b))
    if first == second { return .orderedSame }
    return first.lexicographicallyPrecedes(second) ? .orderedAscending : .orderedDescending
  }
}
