import Observation

/// Whether lists show the controls that delete, move and select their rows.
public enum EditMode: Hashable, Sendable {
  case inactive
  /// Editing for a moment. Lists take it as `active`.
  case transient
  case active

  /// Whether the mode is other than `inactive`.
  public var isEditing: Bool { self != .inactive }
}

/// The mode of the views in a window that are given none of their own.
@Observable
final class WindowEditing: @unchecked Sendable {
  var mode: EditMode = .inactive
}

extension EnvironmentValues {
  private enum EditModeKey {}

  /// The edit mode. Unless it is set, all the views in a window share one.
  public var editMode: Binding<EditMode>? {
    get { values[EditModeKey.self, default: hostLink.map { Bindable($0.editing).mode }] }
    set { values[EditModeKey.self, default: Binding<EditMode>?.none] = newValue }
  }
}
