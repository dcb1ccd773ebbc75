import Foundation
import TrellisCore

/// How much a badge stands out.
public enum BadgeProminence: Hashable, Sendable {
  case decreased, standard, increased
}

/// How strong the background of a view is.
public enum BackgroundProminence: Hashable, Sendable {
  case standard, increased
}

/// How high the rows of a sidebar are.
public enum SidebarRowSize: Hashable, Sendable {
  case small, medium, large
}

extension View {
  /// Sets how much the badges of the rows in this view, or of the row that it is in, stand out.
  nonisolated public func badgeProminence(_ prominence: BadgeProminence) -> some View {
    environment(\.badgeProminence, prominence).rowTraits { $0.look.badgeProminence.fill(from: prominence) }
  }
}

extension EnvironmentValues {
  private enum BadgeProminenceKey: EnvironmentKey {
    static var defaultValue: BadgeProminence { .standard }
  }

  /// How much badges stand out.
  public var badgeProminence: BadgeProminence {
    get { self[BadgeProminenceKey.self] }
    set { self[BadgeProminenceKey.self] = newValue }
  }

  private enum BackgroundProminenceKey: EnvironmentKey {
    static var defaultValue: BackgroundProminence { .standard }
  }

  /// It is `standard` unless the app sets it, even in a selected row.
  public var backgroundProminence: BackgroundProminence {
    get { self[BackgroundProminenceKey.self] }
    set { self[BackgroundProminenceKey.self] = newValue }
  }

  /// How high the rows of a sidebar are.
  public var sidebarRowSize: SidebarRowSize {
    get { listOptions.sidebarRowSize }
    set { listOptions.sidebarRowSize = newValue }
  }

  /// The least height of a list's headers.
  public var defaultMinListHeaderHeight: CGFloat? {
    get { listOptions.minimumHeaderHeight }
    set { listOptions.minimumHeaderHeight = newValue }
  }
}

/// The badge at the end of a row.
struct RowBadge: View, BuiltInView {
  let text: Text
  let ownProminence: BadgeProminence?
  @Environment(\.badgeProminence) var inherited: BadgeProminence

  var body: some View {
    let prominence: BadgeProminence = ownProminence ?? inherited
    let isFilled: Bool = prominence == .increased
    text.monospacedDigit().lineLimit(1).fixedSize()
      .foregroundStyle(
        isFilled ? AnyShapeStyle(.white) : AnyShapeStyle(prominence == .standard ? .secondary : .tertiary)
      )
      .padding(.horizontal, isFilled ? 8 : 0)
      .background { if isFilled { Capsule().fill(.red) } }
  }
}
