import TrellisCore

/// Forbids or allows something of the list row that a view is in. It has a type of its own, so that `PlainViews` can
/// tell the rows that may have one.
struct RowRestriction: BuiltInView, RestrictingModifier {
  enum Action {
    case select, delete, move
  }

  let action: Action
  let isDisabled: Bool
}

extension RowRestriction: ViewModifier {
  func body(content: Content) -> some View {
    content.rowTraits { [action, isDisabled] traits in
      switch action {
      case .select: traits.isSelectionDisabled.fill(from: isDisabled)
      case .delete: traits.edits.isDeleteDisabled.fill(from: isDisabled)
      case .move: traits.edits.isMoveDisabled.fill(from: isDisabled)
      }
    }
  }
}

// A style could restrict a row too, but that of a label is given no value to go by.
extension Label: PlainContainer {
  static var partTypes: [Any.Type] { [Title.self, Icon.self] }
}
