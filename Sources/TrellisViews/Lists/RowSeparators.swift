import Foundation
import TrellisCore

extension VerticalEdge {
  /// A set of the top and bottom edges.
  public struct Set: OptionSet, Sendable {
    public let rawValue: Int8

    public init(rawValue: Int8) {
      self.rawValue = rawValue
    }

    public init(_ edge: VerticalEdge) {
      rawValue = 1 << edge.rawValue
    }

    public static let top: VerticalEdge.Set = VerticalEdge.Set(rawValue: 1)
    public static let bottom: VerticalEdge.Set = VerticalEdge.Set(rawValue: 2)
    public static let all: VerticalEdge.Set = [.top, .bottom]
  }
}

extension View {
  /// Shows or hides the lines above and below the list row that this view is in.
  nonisolated public func listRowSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
    rowTraits { $0.look.separators.fill(Separator(isShown: visibility.isShown), at: edges) }
  }

  /// Colours the lines above and below the list row that this view is in.
  nonisolated public func listRowSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
    rowTraits { $0.look.separators.fill(Separator(tint: color), at: edges) }
  }

  /// Shows or hides the lines above and below the content of this section.
  nonisolated public func listSectionSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
    rowTraits { $0.look.sectionSeparators.fill(Separator(isShown: visibility.isShown), at: edges) }
  }

  /// Colours the lines above and below the content of this section.
  nonisolated public func listSectionSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
    rowTraits { $0.look.sectionSeparators.fill(Separator(tint: color), at: edges) }
  }
}

/// What is asked of one line.
struct Separator: Equatable {
  var isShown: Bool? = nil
  var tint: Color? = nil

  /// Of the two rows that share a line, either can hide it.
  func joined(with other: Separator) -> Separator {
    Separator(isShown: other.isShown == false ? false : isShown ?? other.isShown, tint: tint ?? other.tint)
  }

  fileprivate mutating func fill(from other: Separator) {
    isShown.fill(from: other.isShown)
    tint.fill(from: other.tint)
  }
}

struct RowSeparators: Equatable {
  var top: Separator = Separator()
  var bottom: Separator = Separator()

  mutating func fill(from other: RowSeparators) {
    top.fill(from: other.top)
    bottom.fill(from: other.bottom)
  }

  fileprivate mutating func fill(_ separator: Separator, at edges: VerticalEdge.Set) {
    if edges.contains(.top) { top.fill(from: separator) }
    if edges.contains(.bottom) { bottom.fill(from: separator) }
  }
}

/// A row draws the line below it, and cannot see its neighbours. So what the next row asks of that line goes up to the
/// list and down again, in the few cases where it makes a difference.
struct SeparatorRequests: PreferenceKey, Equatable {
  struct Request: Equatable {
    let row: RowID
    let separator: Separator
  }

  /// What the first row asks of the line above it.
  var top: Separator = Separator()
  /// The last row, with what it asks of the line below it.
  var bottom: Request? = nil
  var requests: [Request] = []

  static var defaultValue: SeparatorRequests { SeparatorRequests() }

  static func reduce(value: inout SeparatorRequests, nextValue: () -> SeparatorRequests) {
    let next: SeparatorRequests = nextValue()
    if let above: Request = value.bottom, above.separator.joined(with: next.top) != above.separator {
      value.requests.append(Request(row: above.row, separator: next.top))
    }
    value.bottom = next.bottom
  }

  /// The ends change with every row that scrolls by, and the list does not need them.
  var withoutEnds: SeparatorRequests { SeparatorRequests(requests: requests) }
}

extension Visibility {
  /// `nil` for `automatic`.
  fileprivate var isShown: Bool? { self == .automatic ? nil : self == .visible }
}

extension HorizontalAlignment {
  /// Where the separator of a list's row starts, if `alignmentGuide` sets it.
  public static let listRowSeparatorLeading: HorizontalAlignment = HorizontalAlignment(SeparatorStart.self)
  /// Where the separator of a list's row ends, if `alignmentGuide` sets it.
  public static let listRowSeparatorTrailing: HorizontalAlignment = HorizontalAlignment(SeparatorEnd.self)

  private enum SeparatorStart: AlignmentID {
    static func defaultValue(in dimensions: ViewDimensions) -> CGFloat { 0 }
  }

  private enum SeparatorEnd: AlignmentID {
    static func defaultValue(in dimensions: ViewDimensions) -> CGFloat { dimensions.width }
  }
}

/// Marks the layer of a row that is a separator, with how far its line keeps from its ends.
struct SeparatorInsets: LayoutValueKey, Equatable {
  let leading: CGFloat
  let trailing: CGFloat

  static var defaultValue: SeparatorInsets? { nil }
}
