/// Where the desktop's menus put an app.
enum Categories {
  /// By the last part of the App Store's name for a category.
  private static let table: [String: [String]] = [
    "books": ["Office", "Viewer"], "business": ["Office"], "developer-tools": ["Development"],
    "education": ["Education"], "entertainment": ["AudioVideo"], "finance": ["Office", "Finance"],
    "graphics-design": ["Graphics"], "magazines-and-newspapers": ["Network", "News"],
    "medical": ["Science", "MedicalSoftware"], "music": ["AudioVideo", "Audio"], "navigation": ["Utility", "Maps"],
    "news": ["Network", "News"], "photography": ["Graphics", "Photography"], "productivity": ["Office"],
    "reference": ["Education"], "social-networking": ["Network"], "video": ["AudioVideo", "Video"],
  ]

  /// - Parameter category: Such as `public.app-category.finance`.
  static func names(for category: String?) -> [String] {
    let name: String = String(category?.split(separator: ".").last ?? "")
    return name.hasSuffix("games") ? ["Game"] : table[name] ?? ["Utility"]
  }
}
