import SwiftUI

/// A limit on when one tip shows.
public protocol TipOption: Sendable {}

extension Tips {
  /// Invalidates a tip once it has shown so many times.
  public struct MaxDisplayCount: TipOption {
    let count: Int

    public init(_ maxDisplayCount: Int) { count = maxDisplayCount }
  }

  /// Invalidates a tip once it has shown for so many seconds in all. One that is on screen stays until it next goes.
  public struct MaxDisplayDuration: TipOption {
    let seconds: TimeInterval

    public init(_ maxDisplayDuration: TimeInterval) { seconds = maxDisplayDuration }
  }

  /// Lets a tip show however lately another did.
  public struct IgnoresDisplayFrequency: TipOption {
    let isIgnored: Bool

    public init(_ ignoresDisplayFrequency: Bool) { isIgnored = ignoresDisplayFrequency }
  }

  /// A button in a tip.
  public struct Action: Identifiable, Sendable {
    private let name: String?
    /// Its place among the tip's actions, in one that a view hands out.
    public internal(set) var index: Int? = nil
    public let label: @Sendable () -> Text
    public let handler: @MainActor @Sendable () -> Void

    public var id: String { name ?? index.map(String.init) ?? "" }

    @preconcurrency
    public init(
      id: String? = nil, perform handler: @escaping @MainActor @Sendable () -> Void = {},
      _ label: @escaping @Sendable () -> Text
    ) {
      name = id
      self.handler = handler
      self.label = label
    }

    @preconcurrency
    public init(
      id: String? = nil, title: some StringProtocol, perform handler: @escaping @MainActor @Sendable () -> Void = {}
    ) {
      let title: String = String(title)
      self.init(id: id, perform: handler) { Text(LocalizedStringKey(title)) }
    }
  }

  /// Collects a tip's actions, rules or options, or a group's tips.
  @resultBuilder
  public enum ListBuilder<Item> {
    public static func buildExpression(_ item: Item) -> [Item] { [item] }
    public static func buildExpression(_ items: [Item]) -> [Item] { items }
    public static func buildBlock(_ parts: [Item]...) -> [Item] { parts.flatMap { $0 } }
    public static func buildArray(_ parts: [[Item]]) -> [Item] { parts.flatMap { $0 } }
    public static func buildOptional(_ part: [Item]?) -> [Item] { part ?? [] }
    public static func buildEither(first part: [Item]) -> [Item] { part }
    public static func buildEither(second part: [Item]) -> [Item] { part }
  }

  public typealias ActionBuilder = ListBuilder<Action>
  public typealias RuleBuilder = ListBuilder<Rule>
  public typealias OptionsBuilder = ListBuilder<any TipOption>
}
