import Foundation

/// The settings of all an app's tips.
public enum Tips {
  /// A setting for `configure`.
  public struct ConfigurationOption: Sendable {
    /// How often a new tip may show.
    public struct DisplayFrequency: Sendable {
      fileprivate let days: Double

      public static let immediate: Self = Self(days: 0)
      public static let hourly: Self = Self(days: 1 / 24)
      public static let daily: Self = Self(days: 1)
      public static let weekly: Self = Self(days: 7)
      public static let monthly: Self = Self(days: 30)
    }

    /// Where Apple's keeps its records. Here they are always in the app's settings.
    public struct DatastoreLocation: Sendable {
      public static let applicationDefault: Self = Self()

      public static func groupContainer(identifier: String) throws -> Self { Self() }
      public static func url(_ url: URL) -> Self { Self() }
    }

    fileprivate let frequency: DisplayFrequency?

    public static func displayFrequency(_ frequency: DisplayFrequency) -> Self { Self(frequency: frequency) }
    public static func datastoreLocation(_ location: DatastoreLocation) -> Self { Self(frequency: nil) }
  }

  /// Lets tips show. None does before this is called.
  public static func configure(_ configuration: [ConfigurationOption] = []) throws {
    TipStore.current.change {
      $0.isConfigured = true
      $0.interval = (configuration.compactMap(\.frequency).last?.days ?? 0) * 86_400
    }
  }

  /// Forgets every showing, invalidation, event and parameter.
  public static func resetDatastore() throws {
    TipStore.current.change {
      $0.saved = TipState.Saved()
      $0.transientParameters = [:]
      $0.closed = []
    }
  }

  public static func showAllTipsForTesting() { TipStore.current.change { $0.forcesAll = true } }
  public static func hideAllTipsForTesting() { TipStore.current.change { $0.forcesAll = false } }
  public static func showTipsForTesting(_ tips: [any Tip.Type]) { force(tips, toShow: true) }
  public static func hideTipsForTesting(_ tips: [any Tip.Type]) { force(tips, toShow: false) }

  private static func force(_ tips: [any Tip.Type], toShow isShown: Bool) {
    TipStore.current.change { state in
      for tip in tips { state.forcedTypes[ObjectIdentifier(tip)] = isShown }
    }
  }
}
