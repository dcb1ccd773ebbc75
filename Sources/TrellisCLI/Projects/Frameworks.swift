/// What an app's imports come to on Linux.
enum Frameworks {
  static let available: Set<String> = [
    "Swift", "SwiftUI", "Combine", "Foundation", "FoundationNetworking", "FoundationXML", "FoundationEssentials",
    "FoundationInternationalization", "CoreFoundation", "Dispatch", "Glibc", "_Concurrency", "_StringProcessing",
    "Observation", "Synchronization", "RegexBuilder", "Distributed", "UniformTypeIdentifiers", "XCTest", "Testing",
    "Trellis",
    "TrellisTesting", "TrellisGraph", "TrellisNetworking",
  ]

  /// Those from which SwiftUI code mostly takes a few values, which Trellis has. Importing one imports SwiftUI.
  static let standIns: Set<String> = ["UIKit", "AppKit", "Cocoa", "CoreGraphics", "QuartzCore", "Darwin"]

  /// Some of Apple's that have no counterpart here.
  static let appleOnly: Set<String> = [
    "ARKit", "AVFoundation", "AVKit", "Accelerate", "ActivityKit", "AppIntents", "AudioToolbox",
    "AuthenticationServices", "Charts",
    "CloudKit", "Contacts", "CoreBluetooth", "CoreData", "CoreHaptics", "CoreImage", "CoreLocation", "CoreML",
    "CoreMotion",
    "CoreSpotlight", "CoreText", "CryptoKit", "EventKit", "GameKit", "GameplayKit", "HealthKit", "LocalAuthentication",
    "MapKit",
    "MessageUI", "Metal", "MetalKit", "MobileCoreServices", "NaturalLanguage", "Network", "OSLog", "PDFKit",
    "PencilKit", "Photos",
    "PhotosUI", "QuickLook", "RealityKit", "SafariServices", "SceneKit", "Security", "Speech", "SpriteKit", "StoreKit",
    "SwiftData",
    "TipKit", "UserNotifications", "Vision", "WatchKit", "WebKit", "WidgetKit", "os", "simd",
  ]
}
