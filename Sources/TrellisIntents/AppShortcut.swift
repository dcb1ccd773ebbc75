import SwiftUI

/// The intents that an app offers to Siri and Shortcuts, neither of which is here.
public protocol AppShortcutsProvider: Sendable {
  @AppShortcutsBuilder static var appShortcuts: [AppShortcut] { get }
}

extension AppShortcutsProvider {
  /// Accepted, with no meaning here: nothing has read the shortcuts.
  public static func updateAppShortcutParameters() {}
}

/// An intent with the phrases that start it.
public struct AppShortcut: Sendable {
  public init<Intent: AppIntent>(
    intent: Intent, phrases: [AppShortcutPhrase<Intent>], shortTitle: LocalizedStringResource? = nil,
    systemImageName: String? = nil
  ) {}
}

/// Collects an app's shortcuts.
@resultBuilder
public enum AppShortcutsBuilder {
  public static func buildExpression(_ shortcut: AppShortcut) -> [AppShortcut] { [shortcut] }
  public static func buildExpression(_ shortcuts: [AppShortcut]) -> [AppShortcut] { shortcuts }
  public static func buildBlock(_ parts: [AppShortcut]...) -> [AppShortcut] { parts.flatMap { $0 } }
  public static func buildOptional(_ part: [AppShortcut]?) -> [AppShortcut] { part ?? [] }
}

public typealias AppShortcutPhrase = ParameterSummaryString

/// A word that the system fills in.
public enum AppShortcutPhraseToken: Sendable {
  case applicationName
}

extension ParameterSummaryString.StringInterpolation {
  public mutating func appendInterpolation(_ token: AppShortcutPhraseToken) {}
}

/// The colour of an app's tiles in Shortcuts.
public enum ShortcutTileColor: Sendable {
  case blue, grape, grayBlue, grayBrown, grayGreen, lightBlue, lime, navy, orange, pink, purple, red, tangerine, teal,
    yellow
}
