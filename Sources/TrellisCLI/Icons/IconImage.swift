import Foundation
import TrellisFoundation

/// A square picture in a file.
struct IconImage {
  let file: URL
  /// In pixels.
  let side: Int

  init(_ file: URL) throws {
    try IconPixbuf.library.require()
    guard file.exists else { throw Failure("The icon \(file.shownPath) is not there.") }
    var width: Int32 = 0
    var height: Int32 = 0
    guard IconPixbuf.getFileInfo(file.path, &width, &height) != nil else {
      throw Failure("The icon \(file.shownPath) is not a picture that gdk-pixbuf can read.")
    }
    guard width == height else {
      throw Failure("The icon \(file.shownPath) is \(width) by \(height) pixels, and must be square.")
    }
    self.file = file
    // A drawing is sharp at any size.
    side = file.hasExtension("svg") ? .max : Int(width)
  }

  /// Writes it as a PNG file, which has none of the original's metadata.
  ///
  /// The pointers are sound because each is made here, and freed once, after its last use.
  func write(to output: URL, side: Int) throws {
    var problem: UnsafeMutableRawPointer? = nil
    let pixels: Int32 = Int32(side)
    // Loading at a size would accept a PNG that is cut short.
    let loaded: Handle? =
      file.hasExtension("svg")
      ? IconPixbuf.newFromFileAtSize(file.path, pixels, pixels, &problem) : IconPixbuf.newFromFile(file.path, &problem)
    let scaled: Handle? = loaded.flatMap {
      IconPixbuf.scaleSimple($0, pixels, pixels, IconPixbuf.interpolationBilinear)
    }
    defer {
      loaded.map(IconPixbuf.unref)
      scaled.map(IconPixbuf.unref)
      problem.map(IconPixbuf.freeError)
    }
    if let scaled, problem == nil, IconPixbuf.save(scaled, output.path, "png", nil, nil, &problem) != 0 { return }
    let reason: String? = problem.map { String(cString: $0.load(as: IconPixbuf.Problem.self).message) }
    throw Failure("The icon \(file.shownPath) cannot be scaled: \(reason ?? "gdk-pixbuf gives no reason").")
  }
}
