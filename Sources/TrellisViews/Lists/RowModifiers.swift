import Foundation
import TrellisCore

extension View {
  /// Puts a view behind the whole of the list row that this view is in.
  nonisolated public func listRowBackground<Background: View>(_ view: Background?) -> some View {
    rowTraits { $0.look.background.fill(from: view.map { AnyView($0) }) }
  }

  /// Sets the space around the content of the list row that this view is in.
  nonisolated public func listRowInsets(_ insets: EdgeInsets?) -> some View {
    rowTraits { $0.look.insets.fill(from: insets) }
  }

  /// Sets the space at some edges of the content of the list row that this view is in.
  nonisolated public func listRowInsets(_ edges: Edge.Set = .all, _ length: CGFloat?) -> some View {
    rowTraits { traits in
      for edge: Edge in Edge.allCases where edges.contains(Edge.Set(edge)) {
        traits.look.edgeInsets[edge].fill(from: length)
      }
    }
  }

  /// Shows or hides the arrow of the row that this view is in, or of the rows in this view that are links.
  nonisolated public func navigationLinkIndicatorVisibility(_ visibility: Visibility) -> some View {
    environment(\.listOptions.hidesLinkArrows, visibility == .hidden)
      .rowTraits { $0.look.hidesLinkArrow.fill(from: visibility == .hidden) }
  }

  /// Stops the user from selecting the list row that this view is in.
  nonisolated public func selectionDisabled(_ isDisabled: Bool = true) -> some View {
    modifier(RowRestriction(action: .select, isDisabled: isDisabled))
  }

  /// Shows some text on the list row that this view is in, or on its tab.
  nonisolated public func badge(_ label: Text?) -> some View {
    rowTraits { $0.look.badge.fill(from: label) }.layoutValue(key: TabBadgeKey.self, value: label)
  }

  /// Shows a number, unless it is zero, on the list row that this view is in, or on its tab.
  nonisolated public func badge(_ count: Int) -> some View {
    badge(count == 0 ? nil : Text(number: count))
  }

  /// Shows localized text on the list row that this view is in, or on its tab.
  nonisolated public func badge(_ key: LocalizedStringKey?) -> some View {
    badge(key.map { Text($0) })
  }

  /// Shows a stored string on the list row that this view is in, or on its tab.
  @_disfavoredOverload
  nonisolated public func badge(_ label: (some StringProtocol)?) -> some View {
    badge(label.map { Text($0) })
  }

  /// Sets the gap between the rows of the lists in this view.
  nonisolated public func listRowSpacing(_ spacing: CGFloat?) -> some View {
    environment(\.listOptions.rowSpacing, spacing)
  }

  /// Sets the gap between the sections of the lists in this view.
  nonisolated public func listSectionSpacing(_ spacing: ListSectionSpacing) -> some View {
    environment(\.listOptions.sectionSpacing, spacing)
  }

  /// Sets the gap between the sections of the lists in this view, in points.
  nonisolated public func listSectionSpacing(_ spacing: CGFloat) -> some View { listSectionSpacing(.custom(spacing)) }

  /// Shows or hides what the lists, forms, tables and text editors in this view draw behind their content.
  nonisolated public func scrollContentBackground(_ visibility: Visibility) -> some View {
    environment(\.listOptions.showsBackground, visibility != .hidden)
  }

  /// Shades every second row of the lists and tables in this view.
  nonisolated public func alternatingRowBackgrounds(_ behavior: AlternatingRowBackgroundBehavior = .enabled)
    -> some View
  {
    environment(\.listOptions.alternatesRows, behavior == .enabled)
  }

  /// Sets how much the section headers in this view stand out.
  nonisolated public func headerProminence(_ prominence: Prominence) -> some View {
    environment(\.headerProminence, prominence)
  }
}

/// The gap between the sections of a list.
public struct ListSectionSpacing: Equatable, Sendable {
  /// `nil` for that of the list's style.
  let points: CGFloat?

  public static let `default`: ListSectionSpacing = ListSectionSpacing(points: nil)
  public static let compact: ListSectionSpacing = .custom(6)

  public static func custom(_ spacing: CGFloat) -> ListSectionSpacing { ListSectionSpacing(points: spacing) }
}

/// How much something stands out.
public enum Prominence: Hashable, Sendable {
  case standard, increased
}

/// What a list takes from its environment.
struct ListOptions: EnvironmentKey, Equatable {
  var kind: ListKind = .automatic
  var rowSpacing: CGFloat? = nil
  var sectionSpacing: ListSectionSpacing = .default
  var minimumRowHeight: CGFloat? = nil
  var minimumHeaderHeight: CGFloat? = nil
  var sidebarRowSize: SidebarRowSize = .medium
  var showsBackground: Bool = true
  var alternatesRows: Bool = false
  var hidesLinkArrows: Bool = false

  static var defaultValue: ListOptions { ListOptions() }
}

extension EnvironmentValues {
  private enum ProminenceKey: EnvironmentKey {
    static let defaultValue: Prominence = .standard
  }

  var listOptions: ListOptions {
    get { self[ListOptions.self] }
    set { self[ListOptions.self] = newValue }
  }

  /// How much section headers stand out.
  public var headerProminence: Prominence {
    get { self[ProminenceKey.self] }
    set { self[ProminenceKey.self] = newValue }
  }

  /// The least height of a list's rows.
  public var defaultMinListRowHeight: CGFloat {
    get { ListMetrics(listOptions, look: look).minimumRowHeight }
    set { listOptions.minimumRowHeight = newValue }
  }
}

/// Whether every second row is shaded. By default it is not.
public enum AlternatingRowBackgroundBehavior: Hashable, Sendable {
  case automatic, enabled, disabled
}
