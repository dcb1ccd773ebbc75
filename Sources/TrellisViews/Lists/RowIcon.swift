import TrellisCore

/// The colour of the icons in a row.
public struct ListItemTint: Equatable, Sendable {
  fileprivate let color: Color

  public static let monochrome: ListItemTint = .fixed(.gray)

  public static func fixed(_ tint: Color) -> ListItemTint { ListItemTint(color: tint) }
  public static func preferred(_ tint: Color) -> ListItemTint { .fixed(tint) }
}

extension View {
  /// Colours the icons of the labels in the rows in this view.
  nonisolated public func listItemTint(_ tint: Color?) -> some View {
    transformEnvironment(\.rowIconColor) { $0 = tint ?? $0 }
  }

  /// Colours the icons of the labels in the rows in this view.
  @_disfavoredOverload
  nonisolated public func listItemTint(_ tint: ListItemTint?) -> some View { listItemTint(tint?.color) }
}

extension EnvironmentValues {
  private enum RowIconKey: EnvironmentKey {
    static let defaultValue: Color? = nil
  }

  fileprivate var rowIconColor: Color? {
    get { self[RowIconKey.self] }
    set { self[RowIconKey.self] = newValue }
  }
}

/// A label's icon in a row. In a column, icons are tinted, and equally wide so that titles line up.
struct RowIcon<Icon: View>: View, BuiltInView {
  let icon: Icon
  let column: LookMetrics.Lists.IconColumn?
  @Environment(\.hasForegroundStyle) private var hasForegroundStyle: Bool
  @Environment(\.rowIconColor) private var color: Color?

  var body: some View {
    if let column {
      icon.decorative().imageScale(.large)
        .foregroundStyle(
          color.map(AnyShapeStyle.init) ?? (hasForegroundStyle ? AnyShapeStyle(.foreground) : AnyShapeStyle(.tint))
        )
        .frame(minWidth: column.minimumWidth).padding(.trailing, column.gap).padding(.vertical, -column.overhang)
    } else if let color {
      icon.decorative().foregroundStyle(color)
    } else {
      icon.decorative()
    }
  }
}
