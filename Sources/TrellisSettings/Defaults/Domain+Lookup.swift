import Foundation
import TrellisGraph

extension Domain {
  private static let named: Locked<[String: Domain]> = {
    atexit {
      for domain in Domain.all { domain.flush() }
    }
    return Locked([:])
  }()

  /// For suites whose names cannot be read. It is never saved, since a guess could write to the wrong file.
  private static let unknownSuites: Domain = {
    Problems.report(
      "Suites of settings will not be loaded or saved: this toolchain's UserDefaults does not keep their names where "
        + "Trellis expects.",
      hint: "The standard settings still work. Use a toolchain that this release of Trellis supports.")
    return Domain()
  }()

  static var all: [Domain] { named.withValue { Array($0.values) } }

  /// Returns the domain that `defaults` reads and writes.
  static func of(_ defaults: UserDefaults) -> Domain {
    if let detached = defaults as? DetachedDefaults { return detached.domain }
    return switch defaults.suite {
    case .standard: shared(SettingsFile.appDomain)
    case .named(let name): shared(name)
    case .unknown: unknownSuites
    }
  }

  /// Returns the one domain with this name, opening it on first use.
  static func shared(_ name: String, followsFile: Bool = true) -> Domain {
    named.withValue { named in
      let domain: Domain = named[name] ?? Domain(named: name, followsFile: followsFile)
      named[name] = domain
      return domain
    }
  }
}

/// Settings that are none of Foundation's domains, behind the same interface.
final class DetachedDefaults: ManagedDefaults {
  /// The app's scene storage. It does not follow its file, so that two copies of an app do not steer each other.
  nonisolated(unsafe) static let scenes: DetachedDefaults = DetachedDefaults(
    Domain.shared(SettingsFile.appDomain + ".scenes", followsFile: false))

  let domain: Domain

  init(_ domain: Domain) {
    self.domain = domain
    super.init(suiteName: nil)!
  }
}
