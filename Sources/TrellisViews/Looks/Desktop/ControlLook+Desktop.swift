import Foundation
import TrellisCore

extension ControlLook {
  /// The padding that makes a control scale as a whole, though its line of text stays 16 points high.
  func paddingAroundLine(_ regular: CGSize) -> EdgeInsets {
    let end: CGFloat = max(0, scaled(16 + 2 * regular.height) - 16) / 2
    return EdgeInsets(top: end, leading: scaled(regular.width), bottom: end, trailing: scaled(regular.width))
  }
}
