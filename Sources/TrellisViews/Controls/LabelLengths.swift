import Foundation
import TrellisCore

/// What an app has said of its labels' layout.
struct LabelLengths: Equatable {
  var iconWidth: CGFloat? = nil
  var spacing: CGFloat? = nil
}

extension View {
  /// Gives the icons of the labels in this view one width, so that their titles line up.
  nonisolated public func labelReservedIconWidth(_ value: CGFloat) -> some View {
    environment(\.labelLengths.iconWidth, value)
  }

  /// Sets the gap between the icon and the title of the labels in this view.
  nonisolated public func labelIconToTitleSpacing(_ value: CGFloat) -> some View {
    environment(\.labelLengths.spacing, value)
  }
}

extension EnvironmentValues {
  private enum LabelLengthsKey: EnvironmentKey {
    static var defaultValue: LabelLengths { LabelLengths() }
  }

  var labelLengths: LabelLengths {
    get { self[LabelLengthsKey.self] }
    set { self[LabelLengthsKey.self] = newValue }
  }
}
