/// Tries what this module assumes about Swift's private parts, on types for which the answers are known.
///
/// Each facility runs its check once, before its first use. A wrong assumption would otherwise corrupt memory, or leave
/// views out of date with no sign of why. docs/internals/runtime.md lists the checks.
enum SelfCheck {
  static let supportedSwift: String = "6.3"

  /// Stops the program unless `holds`.
  ///
  /// - Parameter problem: What does not fit, as a clause.
  static func require(_ holds: Bool, otherwise problem: StaticString) {
    if holds { return }
    fatalError(
      "Trellis does not fit this Swift: \(problem). This release of Trellis supports Swift \(supportedSwift).")
  }
}
