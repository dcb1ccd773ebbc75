import Foundation
import TrellisGraph

extension UserDefaults {
  /// Which settings an object was made for.
  enum Suite: Equatable {
    case standard
    case named(String)
    /// This Foundation does not keep the name where it can be found.
    case unknown
  }

  /// The name is the class's only optional string, so it is found even if its field is renamed.
  private static let suiteOffset: Int? = {
    let strings: [StoredField] = StoredField.all(in: UserDefaults.self).filter { $0.type == String?.self }
    return (strings.count == 1 ? strings[0] : strings.first { $0.name == "suite" })?.offset
  }()

  /// Foundation keeps the name to itself. Reading it is sound because it has the type and the offset that the runtime
  /// reports, and never changes.
  var suite: Suite {
    guard let offset: Int = Self.suiteOffset else { return self === UserDefaults.standard ? .standard : .unknown }
    let name: String? = withExtendedLifetime(self) {
      Unmanaged.passUnretained(self).toOpaque().load(fromByteOffset: offset, as: String?.self)
    }
    return name.map(Suite.named) ?? .standard
  }
}
