import TrellisFoundation

/// The functions of Little CMS that turn pixels into sRGB.
///
/// Checked against `pkg-config lcms2`: <lcms2.h>
enum LittleCMS {
  static let library: SharedLibrary = SharedLibrary(
    "liblcms2.so.2", package: "liblcms2-2", newestFunction: "cmsDoTransformLineStride")

  static let rgba: UInt32 = 262_297  // TYPE_RGBA_8
  static let perceptual: UInt32 = 0  // INTENT_PERCEPTUAL

  static let openProfile: @convention(c) (UnsafeRawPointer?, UInt32) -> Handle? = library.function(
    "cmsOpenProfileFromMem")
  static let makeStandardProfile: @convention(c) () -> Handle? = library.function("cmsCreate_sRGBProfile")
  static let closeProfile: @convention(c) (Handle?) -> Int32 = library.function("cmsCloseProfile")
  static let makeTransform: @convention(c) (Handle, UInt32, Handle, UInt32, UInt32, UInt32) -> Handle? =
    library.function("cmsCreateTransform")
  static let transformRows:
    @convention(c) (Handle, UnsafeRawPointer, UnsafeMutableRawPointer, UInt32, UInt32, UInt32, UInt32, UInt32, UInt32)
      -> Void = library.function("cmsDoTransformLineStride")
  static let deleteTransform: @convention(c) (Handle) -> Void = library.function("cmsDeleteTransform")
}
