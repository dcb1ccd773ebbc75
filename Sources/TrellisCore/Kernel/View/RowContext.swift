/// What a view knows of the lazy container's row that it is in, however many containers lie in between.
struct RowContext {
  /// The innermost such row.
  unowned var enclosing: Row? = nil
  /// Where state waits while the row is out of sight. Each branch inside the row has its own. An app keeps its state here too.
  var vault: StateVault? = nil
  /// Whether the row is a list's, and reads the view's `RowPreferenceKey`s. `cutOffFromRow` ends that.
  var readsPreferences: Bool = false
}
