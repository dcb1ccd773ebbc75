import Foundation
import TrellisCore
import TrellisGraph
import TrellisPlatform

/// Why an `AsyncImage` has no image.
struct ImageLoadError: LocalizedError, CustomStringConvertible {
  let description: String

  var errorDescription: String? { description }
}

/// Fetches images off the main thread, a few at a time.
enum ImageDownload {
  private static let queue: OperationQueue = {
    let queue: OperationQueue = OperationQueue()
    queue.maxConcurrentOperationCount = 6
    return queue
  }()

  /// A larger file is decoded from where it is.
  private static let largestCopy: Int = 1 << 20

  /// Linking FoundationNetworking would slow the start of every app, so it is loaded for the first download.
  private static let hasNetworking: Bool = NetworkingLibrary.load()

  /// A fetch that has not begun when its task is cancelled never does.
  static func image(at url: URL, scale: CGFloat) async -> Result<Image, any Error> {
    let isCancelled: Locked<Bool> = Locked(false)
    return await withTaskCancellationHandler {
      await withCheckedContinuation { continuation in
        queue.addOperation {
          let isWanted: Bool = !isCancelled.withValue { $0 }
          continuation.resume(
            returning: isWanted ? Result { try fetch(url, scale: scale) } : .failure(CancellationError()))
        }
      }
    } onCancel: {
      isCancelled.withValue { $0 = true }
    }
  }

  private static func fetch(_ url: URL, scale: CGFloat) throws -> Image {
    func failure(_ reason: String) -> ImageLoadError {
      ImageLoadError(description: "The image at \(url.absoluteString) cannot be shown: \(reason).")
    }
    guard ["file", "http", "https", "data"].contains(url.scheme?.lowercased()) else {
      throw failure("its scheme is not file, http, https or data")
    }
    guard url.isFileURL || hasNetworking else {
      throw failure("FoundationNetworking cannot be loaded. Install libcurl, or import that module in the app")
    }
    let scale: CGFloat = scale > 0 && scale.isFinite ? scale : 1
    let isLargeFile: Bool =
      url.isFileURL && (try? url.resourceValues(forKeys: [.fileSizeKey]).fileSize) ?? 0 > largestCopy
    let source: Image.Source =
      isLargeFile
      ? .file(url, scale: scale) : .data(AnyImageData(StoredImageData.holding(try Data(contentsOf: url))), scale: scale)
    do {
      return Image(uiImage: try UIImage(reading: source))
    } catch {
      throw failure(error.reason)
    }
  }
}
