import SwiftUI

// These belong in a block of changes, and none is ever run.

/// A change to an item of the photo library.
public class PHAssetChangeRequest: NSObject {
  public var creationDate: Date? = nil
  public var isFavorite: Bool = false

  @discardableResult
  public static func creationRequestForAsset(from image: UIImage) -> PHAssetChangeRequest { PHAssetChangeRequest() }

  @discardableResult
  public static func creationRequestForAssetFromImage(atFileURL fileURL: URL) -> PHAssetChangeRequest? { nil }

  @discardableResult
  public static func creationRequestForAssetFromVideo(atFileURL fileURL: URL) -> PHAssetChangeRequest? { nil }
}

/// A new item for the photo library.
public final class PHAssetCreationRequest: PHAssetChangeRequest {
  public static func forAsset() -> PHAssetCreationRequest { PHAssetCreationRequest() }

  public func addResource(with type: PHAssetResourceType, data: Data, options: PHAssetResourceCreationOptions?) {}
  public func addResource(with type: PHAssetResourceType, fileURL: URL, options: PHAssetResourceCreationOptions?) {}
}

/// What a file of an item has in it.
public enum PHAssetResourceType: Int, Sendable {
  case photo = 1
  case video, audio, alternatePhoto
}

/// How a file is added to an item.
public final class PHAssetResourceCreationOptions: NSObject {
  public var originalFilename: String? = nil
  public var uniformTypeIdentifier: String? = nil
  public var shouldMoveFile: Bool = false
}
