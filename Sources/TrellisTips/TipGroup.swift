import SwiftUI

/// Tips of which one shows at a time.
public final class TipGroup: Observable, Sendable {
  /// Whether a tip waits for those before it to be invalidated.
  public enum Priority: Sendable {
    case firstAvailable, ordered
  }

  private let priority: Priority
  private let tips: [any Tip]

  public init(_ priority: Priority = .firstAvailable, @Tips.ListBuilder<any Tip> _ builder: () -> [any Tip]) {
    self.priority = priority
    tips = builder()
  }

  public var currentTip: (any Tip)? {
    let next: (any Tip)? = tips.first { $0.shouldDisplay || (priority == .ordered && $0.status == .pending) }
    return next?.shouldDisplay == true ? next : nil
  }
}
