import Foundation
import TrellisCore

/// How large controls are.
public enum ControlSize: Hashable, CaseIterable, Sendable {
  case mini, small, regular, large, extraLarge

  /// The size of a control's parts, beside the regular one.
  var scale: CGFloat {
    switch self {
    case .mini: 0.7
    case .small: 0.85
    case .regular: 1
    case .large: 1.25
    case .extraLarge: 1.5
    }
  }
}

extension EnvironmentValues {
  private enum ControlSizeKey: EnvironmentKey {
    static let defaultValue: ControlSize = .regular
  }

  private enum LabelsKey: EnvironmentKey {
    static let defaultValue: Bool = false
  }

  private enum RowKey: EnvironmentKey {
    static let defaultValue: Bool = false
  }

  /// How large controls are.
  public var controlSize: ControlSize {
    get { self[ControlSizeKey.self] }
    set { self[ControlSizeKey.self] = newValue }
  }

  var hidesLabels: Bool {
    get { self[LabelsKey.self] }
    set { self[LabelsKey.self] = newValue }
  }

  /// Whether the view is in a row of a form or a list.
  var isInRow: Bool {
    get { self[RowKey.self] }
    set { self[RowKey.self] = newValue }
  }

  /// Whether split views show one column at a time, and popovers are sheets.
  var isNarrowPhone: Bool { theme.isPhone && horizontalSizeClass == .compact }

  var controlLook: ControlLook {
    ControlLook(
      isCells: theme.idiom == .cells, isPhone: theme.isPhone, scale: controlSize.scale, isEnabled: isEnabled,
      showsFocus: isFocusEffectEnabled,
      hidesLabels: hidesLabels, isInRow: isInRow, isInColumns: isInColumns)
  }
}

/// All that a control's look takes from the environment, so that it needs one attribute.
struct ControlLook: Equatable {
  let isCells: Bool
  let isPhone: Bool
  let scale: CGFloat
  let isEnabled: Bool
  let showsFocus: Bool
  let hidesLabels: Bool
  /// In a row of a form or a list, a control fills the width, with its label at the leading edge.
  let isInRow: Bool
  /// In a form with columns, a label says where it ends.
  let isInColumns: Bool

  /// Between a control and its label.
  var gap: CGFloat { isCells ? Theme.cellSize.width : 6 }
  var opacity: Double { isEnabled ? 1 : 0.4 }

  var metrics: ControlMetrics { isPhone ? .phone : .desktop }
  /// Whether a control fills the width, with its label at the leading edge.
  var spreadsLabel: Bool { (isInRow || isPhone) && !hidesLabels }

  func scaled(_ length: CGFloat) -> CGFloat { (length * scale).rounded() }
}

extension View {
  /// Sets the size of the controls in this view.
  nonisolated public func controlSize(_ controlSize: ControlSize) -> some View {
    environment(\.controlSize, controlSize)
  }

  /// Hides the labels of the controls in this view. They still name the controls.
  nonisolated public func labelsHidden() -> some View {
    labelsVisibility(.hidden)
  }

  /// Shows or hides the labels of the controls in this view.
  nonisolated public func labelsVisibility(_ visibility: Visibility) -> some View {
    environment(\.hidesLabels, visibility == .hidden)
  }
}

/// A control's label, with the gap after or before it. Hidden, it takes no space and still names the control.
struct ControlLabel<Label: View> {
  let label: Label
  var gapEdge: Edge.Set = .trailing
  var isHiddenOnPhone: Bool = false
  @Environment(\.controlLook) var look: ControlLook
}

extension ControlLabel: View, BuiltInView {
  var body: some View {
    if look.hidesLabels || isHiddenOnPhone && look.isPhone {
      HStack { label }.spokenOnly()
    } else if Label.self != EmptyView.self, look.isInColumns, gapEdge == .trailing {
      HStack(spacing: look.gap) { label }.padding(gapEdge, 8).alignmentGuide(.formColumn) { $0.width }.layoutPriority(1)
    } else if Label.self != EmptyView.self {
      HStack(spacing: look.gap) { label }.padding(gapEdge, look.gap).layoutPriority(1)
    }
  }
}
