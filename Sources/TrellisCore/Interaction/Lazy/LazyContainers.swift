import Foundation
import TrellisGraph

/// Which parts of its sections a lazy container keeps in sight.
public struct PinnedScrollableViews: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) {
    self.rawValue = rawValue
  }

  public static let sectionHeaders: PinnedScrollableViews = PinnedScrollableViews(rawValue: 1)
  public static let sectionFooters: PinnedScrollableViews = PinnedScrollableViews(rawValue: 2)
}

struct LazyOptions: Equatable {
  let alignment: AlignmentKey
  let spacing: CGFloat?
  let pinnedViews: PinnedScrollableViews
  /// `nil` for a stack.
  let tracks: [GridItem]?
  /// How far beyond the visible stretch to build, so that Tab can reach the next row.
  var margin: CGFloat = 16

  var axis: Axis { alignment.axis.other }
}

/// A column that fills the width it is offered, and builds only the views that are in sight.
public struct LazyVStack<Content: View> {
  private let options: LazyOptions
  private let content: Content

  /// Creates the stack.
  public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    options = LazyOptions(alignment: alignment.key, spacing: spacing, pinnedViews: pinnedViews, tracks: nil)
    self.content = content()
  }
}

extension LazyVStack: View, ElementView {
  public var body: Never { noBody(Self.self) }

  package static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    LazyElement(options: view[\.options], content: view[\.content], in: context)
  }
}

/// A row that fills the height it is offered, and builds only the views that are in sight.
public struct LazyHStack<Content: View> {
  private let options: LazyOptions
  private let content: Content

  /// Creates the stack.
  public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    options = LazyOptions(alignment: alignment.key, spacing: spacing, pinnedViews: pinnedViews, tracks: nil)
    self.content = content()
  }
}

extension LazyHStack: View, ElementView {
  public var body: Never { noBody(Self.self) }

  package static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    LazyElement(options: view[\.options], content: view[\.content], in: context)
  }
}

/// A grid that grows downwards, and builds only the views that are in sight.
public struct LazyVGrid<Content: View> {
  private let options: LazyOptions
  private let content: Content

  /// Creates the grid.
  public init(
    columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    options = LazyOptions(alignment: alignment.key, spacing: spacing, pinnedViews: pinnedViews, tracks: columns)
    self.content = content()
  }
}

extension LazyVGrid: View, ElementView {
  public var body: Never { noBody(Self.self) }

  package static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    LazyElement(options: view[\.options], content: view[\.content], in: context)
  }
}

/// A grid that grows sideways, and builds only the views that are in sight.
public struct LazyHGrid<Content: View> {
  private let options: LazyOptions
  private let content: Content

  /// Creates the grid.
  public init(
    rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    options = LazyOptions(alignment: alignment.key, spacing: spacing, pinnedViews: pinnedViews, tracks: rows)
    self.content = content()
  }
}

extension LazyHGrid: View, ElementView {
  public var body: Never { noBody(Self.self) }

  package static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    LazyElement(options: view[\.options], content: view[\.content], in: context)
  }
}
