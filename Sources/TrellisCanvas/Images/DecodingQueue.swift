import Foundation
import TrellisCore

/// Decodes photos off the main thread, in the order in which they were painted.
///
/// It decodes one at a time, since a PNG file takes the memory of all its pixels until it has been shrunk.
@MainActor
package final class DecodingQueue {
  private struct Request {
    weak var photo: Photo?
    let reduction: Int
    /// How many had been decoded when it was last painted.
    let time: Int
  }

  /// The thread that made the surface has done with it.
  private struct Decoded: @unchecked Sendable {
    let result: Result<ImageSurface, ImageError>
  }

  package static let shared: DecodingQueue = DecodingQueue()

  /// A request that has waited for this many others may be for a picture that has scrolled away.
  private static let patience: Int = 4

  private let worker: DispatchQueue = DispatchQueue(label: "pictures", qos: .userInitiated)
  private var waiting: [Request] = []
  private var current: Request? = nil
  /// How many files have been decoded.
  package private(set) var finished: Int = 0

  package init() {}

  package var isIdle: Bool { current == nil }

  /// A picture that is being resized, or is shown at two sizes, waits for only one size at a time.
  func request(_ photo: Photo, reduction: Int) {
    if current?.photo === photo { return }
    let request: Request = Request(photo: photo, reduction: reduction, time: finished)
    if let index: Int = waiting.firstIndex(where: { $0.photo === photo }) {
      waiting[index] = request
    } else {
      waiting.append(request)
    }
    if isIdle { startNext() }
  }

  private func startNext() {
    let stale: [Request] = waiting.filter { finished - $0.time >= Self.patience }
    waiting.removeAll { $0.photo == nil || finished - $0.time >= Self.patience }
    // Those that are still in sight will ask again.
    for request: Request in stale { request.photo?.repaint() }
    current = waiting.isEmpty ? nil : waiting.removeFirst()
    guard let file: ImageFile = current?.photo?.file, let reduction: Int = current?.reduction else { return }
    worker.async {
      // The app may have just freed the bytes of many files, which malloc would keep while this takes more.
      if case .data = file.contents { _ = GdkPixbuf.trimHeap(0) }
      let decoded: Decoded = Decoded(
        result: Result { () throws(ImageError) in try PictureLoader.surface(of: file, reduction: reduction) })
      DispatchQueue.main.async { self.finish(decoded.result, reduction: reduction) }
    }
  }

  private func finish(_ result: Result<ImageSurface, ImageError>, reduction: Int) {
    finished += 1
    current?.photo?.receive(result, reduction: reduction)
    startNext()
  }
}
