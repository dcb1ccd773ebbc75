import Glibc

/// FoundationNetworking, through which `Data(contentsOf:)` fetches if it is in the process.
package enum NetworkingLibrary {
  /// Whether the process has it. This looks for the private class that Foundation itself looks for.
  private static var isPresent: Bool { _typeByName("20FoundationNetworking26_NSNonfileURLContentLoaderC") != nil }

  /// Loads it if need be, and returns whether the process then has it.
  ///
  /// Where Foundation is linked statically, so must its companion be, and nothing is loaded.
  package static func load() -> Bool {
    if isPresent { return true }
    guard dlopen("libFoundation.so", RTLD_LAZY | RTLD_NOLOAD) != nil,
      dlopen("libFoundationNetworking.so", RTLD_LAZY) != nil
    else { return false }
    SelfCheck.require(isPresent, otherwise: "FoundationNetworking's loader of URLs has another name")
    return true
  }
}
