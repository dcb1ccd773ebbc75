import SwiftUI

/// How an image is made.
public final class UIGraphicsImageRendererFormat {
  /// How many pixels there are to a point. By default it is the screen's.
  public var scale: CGFloat = onMain { UIScreen.main.scale }
  /// Whether the image starts black, and not clear.
  public var opaque: Bool = false

  public init() {}

  public static func `default`() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
  public static func preferred() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
}

/// Stands in for UIKit's maker of images.
public final class UIGraphicsImageRenderer {
  public let format: UIGraphicsImageRendererFormat
  private let bounds: CGRect

  /// Creates a renderer of images of a size in points.
  public convenience init(size: CGSize, format: UIGraphicsImageRendererFormat = .default()) {
    self.init(bounds: CGRect(origin: .zero, size: size), format: format)
  }

  /// Creates a renderer of images that show a rectangle.
  public init(bounds: CGRect, format: UIGraphicsImageRendererFormat = .default()) {
    self.bounds = bounds
    self.format = format
  }

  /// Returns what `actions` draw. If there can be no such image, it is empty, with a diagnostic.
  public func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
    UIGraphicsBeginImageContextWithOptions(bounds.size, format.opaque, format.scale)
    let context: CGContext = CGContext.stack.removeLast()
    context.translateBy(x: -bounds.minX, y: -bounds.minY)
    context.asCurrent { actions(UIGraphicsImageRendererContext(context)) }
    return context.image
  }

  public func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
    image(actions: actions).pngData() ?? Data()
  }

  public func jpegData(withCompressionQuality quality: CGFloat, actions: (UIGraphicsImageRendererContext) -> Void)
    -> Data
  {
    image(actions: actions).jpegData(compressionQuality: quality) ?? Data()
  }
}

/// What a renderer is making.
public class UIGraphicsRendererContext {
  public let cgContext: CGContext

  init(_ context: CGContext) {
    cgContext = context
  }

  public func fill(_ rect: CGRect) { cgContext.fill(rect) }
  public func stroke(_ rect: CGRect) { cgContext.stroke(rect) }
  public func clip(to rect: CGRect) { cgContext.clip(to: rect) }
}

/// The image that a renderer is making.
public final class UIGraphicsImageRendererContext: UIGraphicsRendererContext {
  public var currentImage: UIImage { cgContext.image }
}

extension UIView {
  /// Draws a hosted view as it is now in the current context, and returns whether it could.
  @discardableResult
  public func drawHierarchy(in rect: CGRect, afterScreenUpdates: Bool) -> Bool {
    guard let context: CGContext = CGContext.stack.last, let views = content as? OffscreenViews, !rect.isEmpty,
      !bounds.isEmpty
    else { return false }
    let png: Data? = reportingFailure("A hosted view cannot be drawn.") {
      try views.image(size: bounds.size, scale: context.scale, background: backgroundColor).png()
    }
    return png.flatMap { UIImage(data: $0) }?.draw(in: rect) != nil
  }
}
