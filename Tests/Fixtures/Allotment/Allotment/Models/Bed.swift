import CoreGraphics
import Foundation

/// It needs the imports that Apple's platforms give for free, and in Swift 6 the project's default isolation.
final class Bed: ObservableObject {
  static var crop: String =
    Bundle.main.url(forResource: "first crop", withExtension: "txt").flatMap {
      try? String(contentsOf: $0, encoding: .utf8)
    } ?? ""

  @Published var rows: Int = 0
}
