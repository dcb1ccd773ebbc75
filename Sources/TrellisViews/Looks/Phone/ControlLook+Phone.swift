import Foundation
import TrellisCore

extension ControlLook {
  /// A padding that scales with the control's size.
  func scaledPadding(_ regular: CGSize) -> EdgeInsets {
    let end: CGFloat = regular.height * scale
    return EdgeInsets(top: end, leading: scaled(regular.width), bottom: end, trailing: scaled(regular.width))
  }
}
