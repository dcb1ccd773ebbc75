import Foundation

/// What is known of a scene that makes windows, without building its views. A `nil` has not been set.
package struct SceneTraits: Equatable {
  package var id: String?
  package var title: String?
  /// Whether the scene has one window at most.
  package var isSingle: Bool = false
  /// The type of the values that its windows present.
  package var valueType: ObjectIdentifier? = nil
  /// The same, if a value can be stored for the next launch.
  package var storedType: StoredType? = nil
  package var isRestored: Bool? = nil
  package var defaultSize: CGSize? = nil
  /// Whether, with no default size, a window takes the ideal size of its views.
  package var fitsContent: Bool = false
  package var hidesTitle: Bool? = nil
  package var resizability: WindowResizability? = nil
  package var placement: WindowPlacer? = nil
  package var position: WindowPosition? = nil
  package var level: WindowLevel? = nil
  package var opensAtLaunch: Bool? = nil
  /// The scene opens for the URLs that contain any of these.
  package var urlParts: Set<String>? = nil
  package var shortcut: KeyboardShortcut? = nil
}

package struct StoredType: Equatable {
  package let type: any (Codable & Hashable).Type

  package static func == (first: StoredType, second: StoredType) -> Bool { first.type == second.type }
}

/// Where a window opens on its screen.
package enum WindowPosition: Equatable, Sendable {
  /// This point of the window is at the same point of the screen.
  case anchor(UnitPoint)
  case corner(CGPoint)
}

/// Where a window stays among the others.
public enum WindowLevel: Hashable, Sendable {
  case desktop, normal, floating

  /// The same as `normal`.
  public static let automatic: WindowLevel = .normal
}

/// Works out where a window opens, and how large.
package final class WindowPlacer: Equatable {
  package typealias Choice = (size: CGSize?, position: WindowPosition?)

  let choose: @MainActor (_ content: @escaping (ProposedViewSize) -> CGSize, _ screen: CGSize) -> Choice

  package init(_ choose: @escaping @MainActor (@escaping (ProposedViewSize) -> CGSize, CGSize) -> Choice) {
    self.choose = choose
  }

  package static func == (first: WindowPlacer, second: WindowPlacer) -> Bool { first === second }
}

extension [SceneTraits] {
  /// The first scene that has asked for any of some URLs.
  package func handler(of urls: [String]) -> Int? {
    firstIndex { scene in
      scene.urlParts?.contains { part in urls.contains { part == "*" || $0.lowercased().contains(part.lowercased()) } }
        == true
    }
  }

  /// The scenes that open at launch, of which there is always one. The first has the app's first window.
  func launching(withArguments arguments: [String]) -> [Int] {
    let handler: Int? = handler(of: arguments.filter { $0.contains(":/") })
    let presented: [Int] = indices.filter { self[$0].opensAtLaunch == true }
    // An app with no window could not be reached, so even if all are suppressed, one opens.
    let usual: Int = firstIndex { $0.opensAtLaunch != false } ?? 0
    let first: Int = handler ?? usual
    return [first] + presented.filter { $0 != first }
  }
}
