import Foundation

/// The capability of a container that builds only the rows in sight, and can estimate the others.
@MainActor
protocol LazyContent {
  /// What is known of the lines that are not built.
  typealias Extent = (axis: Axis, pitch: CGFloat, hasMore: (before: Bool, after: Bool))

  var extent: Extent { get }

  /// Estimates where a row that is not built would be.
  func findUnbuilt(_ id: AnyHashable) -> Found?
}

/// The capability of a list's row, which with its margins stands for the member inside it.
@MainActor
protocol WholeRow {
  /// Whether `id(_:)` gave the member itself this id.
  func hasID(_ id: AnyHashable) -> Bool
}
