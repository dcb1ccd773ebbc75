import Foundation
@_exported import FoundationNetworking
@_exported import TrellisAdditions

extension URLSession {
  public typealias AsyncBytes = AsyncByteSequence

  /// Returns the response once it begins, and its body as that arrives. Dropping the bytes stops the request.
  public func bytes(for request: URLRequest) async throws -> (AsyncBytes, URLResponse) {
    let download: Download = Download(request, like: self)
    return try await withTaskCancellationHandler {
      guard case .response(let response)? = try await download.next() else { throw URLError(.cancelled) }
      return (AsyncBytes { { try await download.nextData() } }, response)
    } onCancel: {
      download.cancel()
    }
  }

  /// Returns the response once it begins, and its body as that arrives.
  public func bytes(from url: URL) async throws -> (AsyncBytes, URLResponse) {
    try await bytes(for: URLRequest(url: url))
  }
}

extension URL {
  public typealias AsyncBytes = AsyncByteSequence

  /// The bytes of a file, or of what a server answers.
  public var resourceBytes: AsyncBytes {
    guard !isFileURL else { return .file(at: self) }
    return AsyncBytes {
      let download: Download = Download(URLRequest(url: self), like: .shared)
      return { try await download.nextData() }
    }
  }

  /// The lines of a file, or of what a server answers.
  public var lines: AsyncLineSequence<AsyncBytes> { resourceBytes.lines }
}
