import Foundation
import TrellisCore

extension DynamicViewContent {
  /// Lets the user delete these rows of a list: by the Delete key, a swipe, the context menu, or in edit mode.
  nonisolated public func onDelete(perform action: ((IndexSet) -> Void)?) -> some DynamicViewContent<Data> {
    modifier(RowPreference<RowTraits> { $0.edit(at: $1) { $0.delete = action } })
  }

  /// Lets the user move these rows of a list, by dragging them or with Alt and an arrow key.
  nonisolated public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> some DynamicViewContent<Data> {
    modifier(RowPreference<RowTraits> { $0.edit(at: $1) { $0.move = action } })
  }
}

extension RowTraits {
  /// An action is not for headers, for the children of a row, or for the rows of a `ForEach` that has its own.
  mutating func edit(at place: ForEachPlace, _ change: (inout RowEdits) -> Void) {
    guard look.part == nil, look.depth == 0, (edits.place ?? place).forEach == place.forEach else { return }
    edits.place = place
    change(&edits)
  }
}

extension View {
  /// Stops the user from deleting the list row that this view is in.
  nonisolated public func deleteDisabled(_ isDisabled: Bool) -> some View {
    modifier(RowRestriction(action: .delete, isDisabled: isDisabled))
  }

  /// Stops the user from moving the list row that this view is in.
  nonisolated public func moveDisabled(_ isDisabled: Bool) -> some View {
    modifier(RowRestriction(action: .move, isDisabled: isDisabled))
  }
}

/// A button that turns the environment's edit mode on and off.
public struct EditButton {
  @Environment(\.editMode) private var mode: Binding<EditMode>?

  public init() {}
}

extension EditButton: View, BuiltInView {
  public var body: some View {
    let isEditing: Bool = mode?.wrappedValue.isEditing == true
    Button(isEditing ? .own("Done") : .own("Edit")) { mode?.wrappedValue = isEditing ? .inactive : .active }.disabled(
      mode == nil)
  }
}
