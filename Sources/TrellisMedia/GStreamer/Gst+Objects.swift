import TrellisFoundation

extension Gst {
  private static let advice: String =
    "AAC, H.264, CAF and AIFF need the package gstreamer1.0-libav, and HLS needs gstreamer1.0-plugins-bad."
  private static let hasStarted: Bool = start(nil, nil, nil) != 0

  /// Loads and starts the library.
  static func require() throws(AVError) {
    do {
      try library.require()
    } catch {
      throw AVError(.decoderNotFound, error.description)
    }
    guard hasStarted else { throw AVError(.unknown, "GStreamer cannot start.") }
  }

  /// Returns a chain of elements, which the caller must let go of. The description must hold nothing of the app's.
  static func chain(_ description: String) throws(AVError) -> Handle {
    var failure: UnsafeMutableRawPointer? = nil
    let bin: Handle? = makeBin(description, 1, &failure).map(own)
    if let bin, failure == nil { return bin }
    bin.map(unref)
    throw .missingPlugins(message(taking: failure))
  }

  static func set(_ property: String, of object: Handle, to element: Handle) {
    withValue(ofType: elementType()) { value in
      setObject(value, element)
      setProperty(object, property, value)
    }
  }

  static func int(_ property: String, of object: Handle) -> Int {
    withValue(ofType: intType) { value in
      getProperty(object, property, value)
      return Int(getInt(value))
    }
  }

  /// Returns the text of a `GError`, and frees it.
  static func message(taking failure: UnsafeMutableRawPointer?) -> String {
    defer { failure.map(freeError) }
    return failure.map { String(cString: $0.load(as: Failure.self).message) } ?? "No reason was given."
  }

  /// The same for a failure while playing. Unless a file or a device is at fault, a decoder is the likely lack.
  static func explanation(taking failure: UnsafeMutableRawPointer?) -> String {
    let isResource: Bool = failure?.load(as: Failure.self).domain == resourceErrors()
    return message(taking: failure)
      + (isResource ? "" : " " + advice)
  }

  private static func withValue<Result>(ofType type: UInt, _ body: (UnsafeMutableRawPointer) -> Result) -> Result {
    let value: UnsafeMutableRawPointer = .allocate(byteCount: valueSize, alignment: 8)
    value.initializeMemory(as: UInt8.self, repeating: 0, count: valueSize)
    _ = startValue(value, type)
    defer {
      endValue(value)
      value.deallocate()
    }
    return body(value)
  }
}
