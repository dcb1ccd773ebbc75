import SwiftUI

/// The app that the terminal's tests run. Its argument chooses what it shows.
@main
struct FixtureApp: App {
  var body: some Scene {
    WindowGroup {
      switch CommandLine.arguments.dropFirst().first {
      case "endings": Endings()
      case "fields": Fields()
      case "gestures": Gestures()
      case "keys": Keys()
      case "motion": Motion()
      case "output": Output()
      case "samples": Samples()
      case "settings": Preferences()
      case "work": Work()
      default: Counter()
      }
    }
  }
}
