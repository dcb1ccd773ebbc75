import SwiftUI

/// A hint about a feature, which shows when its rules are met and until it is invalidated.
public protocol Tip: Identifiable, Sendable {
  var id: String { get }
  var title: Text { get }
  var message: Text? { get }
  var image: Image? { get }
  @Tips.ListBuilder<Tips.Action> var actions: [Tips.Action] { get }
  @Tips.ListBuilder<Tips.Rule> var rules: [Tips.Rule] { get }
  @Tips.ListBuilder<any TipOption> var options: [any TipOption] { get }
}

extension Tip {
  public typealias Action = Tips.Action
  public typealias Rule = Tips.Rule
  public typealias Event = Tips.Event
  public typealias Option = TipOption
  public typealias Status = Tips.Status
  public typealias InvalidationReason = Tips.InvalidationReason
  public typealias MaxDisplayCount = Tips.MaxDisplayCount
  public typealias MaxDisplayDuration = Tips.MaxDisplayDuration
  public typealias IgnoresDisplayFrequency = Tips.IgnoresDisplayFrequency

  public var id: String { String(describing: Self.self) }
  public var message: Text? { nil }
  public var image: Image? { nil }
  public var actions: [Action] { [] }
  public var rules: [Rule] { [] }
  public var options: [any TipOption] { [] }

  /// Stops the tip from showing, in this run and in later ones.
  public func invalidate(reason: InvalidationReason) {
    TipStore.current.change { $0.saved.tips[id, default: TipRecord()].invalidation = reason }
  }

  /// Forgets that the tip was shown or invalidated.
  public func resetEligibility() async { TipStore.current.change { $0.saved.tips[id] = nil } }
}

/// Any tip, under one type.
public struct AnyTip: Tip {
  let base: any Tip

  public init(_ tip: any Tip) { base = (tip as? AnyTip)?.base ?? tip }

  public var id: String { base.id }
  public var title: Text { base.title }
  public var message: Text? { base.message }
  public var image: Image? { base.image }
  public var actions: [Action] { base.actions }
  public var rules: [Rule] { base.rules }
  public var options: [any TipOption] { base.options }
}
