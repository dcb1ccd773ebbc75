import SwiftUI

extension UIFont {
  public static var systemFontSize: CGFloat { onMain { CurrentHost.theme.isPhone } ? 14 : 13 }
  public static var smallSystemFontSize: CGFloat { systemFontSize - 2 }
  public static var labelFontSize: CGFloat { onMain { CurrentHost.theme.isPhone } ? 17 : 10 }

  public static func italicSystemFont(ofSize size: CGFloat) -> UIFont { UIFont(.system(size: size).italic()) }

  public static func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    UIFont(.system(size: size, weight: weight).monospacedDigit())
  }

  public static func userFixedPitchFont(ofSize size: CGFloat) -> UIFont? {
    monospacedSystemFont(ofSize: size > 0 ? size : 11, weight: .regular)
  }
}
