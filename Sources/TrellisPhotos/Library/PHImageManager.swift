import SwiftUI

public typealias PHImageRequestID = Int32

// swift-format-ignore: AlwaysUseLowerCamelCase
public let PHImageErrorKey: String = "PHImageErrorKey"
// swift-format-ignore: AlwaysUseLowerCamelCase
public let PHImageResultIsDegradedKey: String = "PHImageResultIsDegradedKey"
// swift-format-ignore: AlwaysUseLowerCamelCase
public let PHImageManagerMaximumSize: CGSize = CGSize(width: -1, height: -1)

/// How an image is fitted to a size.
public enum PHImageContentMode: Int, Sendable {
  case aspectFit, aspectFill

  public static var `default`: Self { .aspectFit }
}

/// Whether speed or quality matters more.
public enum PHImageRequestOptionsDeliveryMode: Int, Sendable {
  case opportunistic, highQualityFormat, fastFormat
}

/// How exactly an image must have the size that was asked for.
public enum PHImageRequestOptionsResizeMode: Int, Sendable {
  case none, fast, exact
}

/// How an image is to be loaded.
public final class PHImageRequestOptions: NSObject {
  public var deliveryMode: PHImageRequestOptionsDeliveryMode = .opportunistic
  public var resizeMode: PHImageRequestOptionsResizeMode = .fast
  public var isSynchronous: Bool = false
  public var isNetworkAccessAllowed: Bool = false
}

/// Loads the images of the photo library. Each request fails at once.
public class PHImageManager: NSObject, @unchecked Sendable {
  private static let standard: PHImageManager = PHImageManager()

  public static func `default`() -> PHImageManager { standard }

  @discardableResult
  public func requestImage(
    for asset: PHAsset, targetSize: CGSize, contentMode: PHImageContentMode, options: PHImageRequestOptions?,
    resultHandler: @escaping (UIImage?, [AnyHashable: Any]?) -> Void
  ) -> PHImageRequestID {
    resultHandler(nil, [PHImageErrorKey: PHPhotosError.denied])
    return 0
  }

  public func cancelImageRequest(_ requestID: PHImageRequestID) {}
}

/// A manager that would keep images ready.
public final class PHCachingImageManager: PHImageManager, @unchecked Sendable {}
