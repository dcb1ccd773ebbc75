import TrellisCore
import TrellisViews

// These say how content looks under glass bars and sidebars. Here those are opaque, and no content lies under them.

/// How content fades as it scrolls under a bar.
public enum ScrollEdgeEffectStyle: Hashable, Sendable {
  case automatic, hard, soft
}

extension View {

  /// Accepted, with no meaning here.
  nonisolated public func containerCornerOffset(_ edges: Edge.Set, sizeToFit: Bool = false) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func scrollEdgeEffectStyle(_ style: ScrollEdgeEffectStyle?, for edges: Edge.Set) -> some View {
    self
  }

  /// Accepted, with no meaning here.
  nonisolated public func scrollEdgeEffectHidden(_ hidden: Bool = true, for edges: Edge.Set = .all) -> some View {
    self
  }

  /// Accepted, with no meaning here.
  nonisolated public func backgroundExtensionEffect(isEnabled: Bool = true) -> some View { self }
}

extension ToolbarContent {
  /// Accepted, with no meaning here: the items of a bar have no pane behind them.
  public func sharedBackgroundVisibility(_ visibility: Visibility) -> Self { self }
}
