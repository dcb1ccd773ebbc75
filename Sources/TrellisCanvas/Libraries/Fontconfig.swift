import TrellisFoundation

/// The functions of Fontconfig that find a font by its PostScript name.
///
/// Checked against `pkg-config fontconfig`: <fontconfig/fontconfig.h>
enum Fontconfig {
  static let library: SharedLibrary = SharedLibrary(
    "libfontconfig.so.1", package: "libfontconfig1", newestFunction: "FcWeightToOpenType")

  static let patternCreate: @convention(c) () -> Handle = library.function("FcPatternCreate")
  static let patternDestroy: @convention(c) (Handle) -> Void = library.function("FcPatternDestroy")
  static let patternAddString: @convention(c) (Handle, CString, UnsafeRawPointer) -> Int32 = library.function(
    "FcPatternAddString")
  static let patternGetString: @convention(c) (Handle, CString, Int32, Out<UnsafeRawPointer?>) -> Int32 =
    library.function("FcPatternGetString")
  static let patternGetInteger: @convention(c) (Handle, CString, Int32, Out<Int32>) -> Int32 = library.function(
    "FcPatternGetInteger")
  static let fontMatch: @convention(c) (Handle?, Handle, Out<Int32>) -> Handle? = library.function("FcFontMatch")
  static let weightToOpenType: @convention(c) (Int32) -> Int32 = library.function("FcWeightToOpenType")
}
