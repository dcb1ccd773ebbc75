import Foundation
import TrellisFoundation

/// The ICC profile that a picture's file gives for its colours.
///
/// The pointers are sound because Little CMS copies the profile, and writes only the rows that the pixbuf says it has.
struct ColorProfile {
  private let data: Data

  /// `nil` if there is none, or if Little CMS is not installed. GTK and Poppler both bring it.
  init?(of pixbuf: Handle) {
    guard let text: CString = GdkPixbuf.getOption(pixbuf, "icc-profile"),
      let data = Data(base64Encoded: String(cString: text)),
      (try? LittleCMS.library.require()) != nil
    else { return nil }
    self.data = data
  }

  /// Turns a pixbuf that has an alpha channel into sRGB. A profile that is damaged, or not for RGB, changes nothing.
  func convert(_ pixbuf: Handle) {
    let source: Handle? = data.withUnsafeBytes { LittleCMS.openProfile($0.baseAddress, UInt32(clamping: $0.count)) }
    let target: Handle? = LittleCMS.makeStandardProfile()
    defer { for profile: Handle? in [source, target] { _ = LittleCMS.closeProfile(profile) } }
    guard let source, let target,
      let transform: Handle = LittleCMS.makeTransform(
        source, LittleCMS.rgba, target, LittleCMS.rgba, LittleCMS.perceptual, 0)
    else { return }
    defer { LittleCMS.deleteTransform(transform) }
    let pixels: UnsafeMutableRawPointer = GdkPixbuf.getPixels(pixbuf)
    let stride: UInt32 = UInt32(GdkPixbuf.getRowStride(pixbuf))
    LittleCMS.transformRows(
      transform, pixels, pixels, UInt32(GdkPixbuf.getWidth(pixbuf)), UInt32(GdkPixbuf.getHeight(pixbuf)), stride,
      stride, 0, 0)
  }
}
