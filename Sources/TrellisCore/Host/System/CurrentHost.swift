import Foundation
import TrellisGraph

/// Finds a host for UIKit's and AppKit's singletons, which have no environment to find it in.
@MainActor
package enum CurrentHost {
  private struct Entry {
    weak var link: HostLink?
  }

  private static var entries: [Entry] = []

  static func add(_ link: HostLink) {
    entries.removeAll { $0.link == nil }
    entries.append(Entry(link: link))
  }

  /// The host that is running the caller, or that started its task. Otherwise it is the oldest that is left.
  package static var link: HostLink? {
    let links: [HostLink] = entries.compactMap(\.link).filter { $0.services != nil }
    let running: ObjectIdentifier? = StrayDiagnostics.host
    return links.first { $0.services.map(ObjectIdentifier.init) == running } ?? links.first
  }

  /// For a window that the app has made outside its scenes.
  static func scenes(on system: (any HostSystem)?) -> [SceneTraits]? {
    entries.lazy.compactMap { $0.link?.system === system ? $0.link?.scenes() : nil }.first
  }

  package static var environment: EnvironmentValues { EnvironmentValues(of: link) }

  package static var theme: Theme { link?.services?.theme ?? .window }

  /// A body that reads this runs again when it changes. Until there is a window, it is a new one's usual size.
  package static var windowSize: CGSize { size(of: link) }

  package static func size(of link: HostLink?) -> CGSize {
    let usual: CGSize = Theme.window.windowSize
    guard let services: ViewServices = link?.services else { return usual }
    if services.isUpdatingOnThisThread { return services.windowSize.value }
    return services.windowSize.erased.storedValue as? CGSize ?? usual
  }
}
