import Foundation
import TrellisCanvas

extension TestHost {
  /// Returns the window as a PNG file.
  ///
  /// A picture always has real text metrics, in the font Inter. A host with fixed metrics lays its views out again for
  /// it, and then goes back.
  ///
  /// - Parameters:
  ///   - scale: How many pixels there are to a point.
  ///   - colorScheme: The system's scheme for this picture, if not the host's.
  /// - Throws: `MissingLibraryError` if Cairo, Pango or Inter is not installed.
  public func png(scale: CGFloat = 1, colorScheme: ColorScheme? = nil) throws -> Data {
    try image(scale: scale, colorScheme: colorScheme).png()
  }

  /// Returns the window as an SVG file, as `png` does a PNG.
  public func svg(colorScheme: ColorScheme? = nil) throws -> Data {
    try picture(scale: 2, colorScheme: colorScheme) { try $0.svg(background: $0.background) }
  }

  /// Returns the window as a PDF file, as `png` does a PNG.
  public func pdf(colorScheme: ColorScheme? = nil) throws -> Data {
    try picture(scale: 2, colorScheme: colorScheme) { try $0.pdf(background: $0.background) }
  }

  /// Checks the window against `Pictures/<name>.png` in the folder of the calling file.
  ///
  /// With `TRELLIS_RECORD_PICTURES=1` in the environment, it stores the picture instead.
  ///
  /// - Throws: `PictureMismatch` if they differ, having written the new picture and the difference beside the stored
  ///   one. If none is stored, it stores this one and throws, so that someone looks at it.
  public func comparePicture(
    named name: String, scale: CGFloat = 1, colorScheme: ColorScheme? = nil, tolerance: PictureTolerance = .standard,
    file: String = #filePath
  ) throws {
    let stored: StoredPicture = try StoredPicture(name: name, besideFile: file)
    let actual: ImageSurface = try image(scale: scale, colorScheme: colorScheme)
    let isRecording: Bool = ProcessInfo.processInfo.environment["TRELLIS_RECORD_PICTURES"] == "1"
    try stored.check(actual, tolerance: tolerance, isRecording: isRecording)
  }

  package func image(scale: CGFloat = 1, colorScheme: ColorScheme? = nil) throws -> ImageSurface {
    try picture(scale: scale, colorScheme: colorScheme) { try $0.image(scale: scale, background: $0.background) }
  }

  private func picture<Result>(scale: CGFloat, colorScheme: ColorScheme?, _ make: (Frame) throws -> Result) throws
    -> Result
  {
    guard scale > 0, scale.isFinite else { throw PictureError("A picture cannot have a scale of \(scale).") }
    let (engine, scheme): (any TextEngine, ColorScheme) = (viewGraph.textEngine, viewGraph.scheme.system)
    func show(engine: any TextEngine, scheme: ColorScheme, scale: CGFloat) {
      (viewGraph.textEngine, viewGraph.scheme.system, viewGraph.environment.displayScale) = (engine, scheme, scale)
      viewGraph.update()
    }
    show(engine: try PangoTextEngine.loadPinned(), scheme: colorScheme ?? scheme, scale: scale)
    defer { show(engine: engine, scheme: scheme, scale: 1) }
    return try make(viewGraph.wholeFrame)
  }
}
