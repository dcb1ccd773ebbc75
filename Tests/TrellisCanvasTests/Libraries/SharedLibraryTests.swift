import Foundation
import Testing
import TrellisCanvas
import TrellisFoundation

struct SharedLibraryTests {
  @Test func errorsNameTheLibraryAndItsPackage() {
    let missing: SharedLibrary = SharedLibrary("libnothing.so.7", package: "libnothing7", newestFunction: "nothing")
    let error: MissingLibraryError? = #expect(throws: MissingLibraryError.self) { try missing.require() }
    #expect(error?.description.hasPrefix("libnothing.so.7 cannot be loaded") == true)
    #expect(error?.description.hasSuffix("`apt install libnothing7`.") == true)

    let old: SharedLibrary = SharedLibrary("libm.so.6", package: "libc6", newestFunction: "future")
    #expect(
      #expect(throws: MissingLibraryError.self) { try old.require() }?.description
        == "libm.so.6 is too old: it has no future. Install a newer libc6.")
  }

  private var script: String {
    URL(filePath: #filePath).appending(path: "../../../../scripts/check-signatures").standardized.path
  }

  @Test func signaturesAgreeWithTheHeaders() throws {
    let (status, output): (Int32, String) = try run(script)
    #expect(status == 0 && output.contains("Cairo.swift: "), "\(output)")
  }

  @Test func theCheckFindsEachKindOfMistake() throws {
    let folder: ScratchFolder = try ScratchFolder()
    let source: String = """
      /// Checked against `pkg-config cairo`: <cairo.h>
      static let right: @convention(c) (Handle) -> Void = library.function("cairo_save")
      static let count: @convention(c) (Handle, Double) -> Void = library.function("cairo_scale")
      static let type: @convention(c) (Handle, Float) -> Void = library.function("cairo_rotate")
      static let result: @convention(c) (Handle) -> Int = library.function("cairo_status")
      static let target: @convention(c) (Handle, Out<Float>, Out<Double>) -> Void =
        library.function("cairo_get_current_point")
      static let value: Int32 = 5  // CAIRO_FORMAT_A8
      /// C: `cairo_rectangle_t`
      struct Rectangle {
        var y: Double
        var x: Double
        var width: Double
        var height: Double
      }
      """
    let (status, output): (Int32, String) = try run(script, folder.write(Data(source.utf8), to: "Wrong.swift"))
    #expect(status == 1)
    #expect(
      output.split(separator: "\n").dropFirst().map { $0.trimmingCharacters(in: .whitespaces) } == [
        "cairo_scale", "cairo_rotate", "cairo_status", "cairo_get_current_point", "CAIRO_FORMAT_A8",
        "cairo_rectangle_t.y", "cairo_rectangle_t.x",
      ])
  }
}
