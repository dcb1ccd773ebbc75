/// What a default scroll anchor decides.
public struct ScrollAnchorRole: Hashable, Sendable {
  private enum Kind {
    case initialOffset, sizeChanges, alignment
  }

  private let kind: Kind

  /// Which part of the content shows at first.
  public static let initialOffset: ScrollAnchorRole = ScrollAnchorRole(kind: .initialOffset)
  /// Which part of the content, once scrolled to, stays in sight when it or the scroll view changes size.
  public static let sizeChanges: ScrollAnchorRole = ScrollAnchorRole(kind: .sizeChanges)
  /// Where content goes that is too short to scroll.
  public static let alignment: ScrollAnchorRole = ScrollAnchorRole(kind: .alignment)
}

extension View {
  /// Sets the default anchor of the scroll views in this view for one of its roles.
  nonisolated public func defaultScrollAnchor(_ anchor: UnitPoint?, for role: ScrollAnchorRole) -> some View {
    modifier(RoleAnchor(anchor: anchor, role: role))
  }
}

private struct RoleAnchor {
  let anchor: UnitPoint?
  let role: ScrollAnchorRole
}

extension RoleAnchor: ScrollSetupModifier {
  func apply(to setup: inout ScrollSetup) {
    setup.anchors[role] = anchor
  }
}
