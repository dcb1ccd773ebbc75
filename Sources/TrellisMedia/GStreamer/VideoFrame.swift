import Foundation
import TrellisCanvas
import TrellisCore

/// Owns one decoded frame. Its pixels are copied only if it is drawn.
final class VideoFrame: Sendable {
  let width: Int
  let height: Int
  private nonisolated(unsafe) let sample: Handle

  init?(taking sample: Handle) {
    var (width, height): (Int32, Int32) = (0, 0)
    if let fields: Handle = Gst.sampleCaps(sample).map({ Gst.capsFields($0, 0) }) {
      _ = Gst.intField(fields, "width", &width)
      _ = Gst.intField(fields, "height", &height)
    }
    self.sample = sample
    self.width = Int(width)
    self.height = Int(height)
    guard width > 0, height > 0 else { return nil }
  }

  deinit { Gst.unrefSmall(sample) }

  var size: CGSize { CGSize(width: width, height: height) }

  /// GStreamer's BGRA is Cairo's ARGB, and neither pads its rows.
  @MainActor
  func picture() -> (any DecodedImage)? {
    guard let buffer: Handle = Gst.sampleBuffer(sample) else { return nil }
    return RawPicture.make(width: width, height: height) { pixels in
      _ = Gst.extract(buffer, 0, pixels.baseAddress, UInt(pixels.count * 4))
    }
  }
}
