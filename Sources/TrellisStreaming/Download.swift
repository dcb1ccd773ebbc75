import Foundation
import FoundationNetworking

/// One request, whose answer is read piece by piece by one task at a time.
///
/// Linux's Foundation hands pieces only to a session's own delegate, so it has a session with the same configuration.
final class Download: @unchecked Sendable {
  enum Event {
    case response(URLResponse)
    case data(Data)
  }

  private final class Receiver: NSObject, URLSessionDataDelegate, Sendable {
    let events: AsyncThrowingStream<Event, any Error>.Continuation

    init(events: AsyncThrowingStream<Event, any Error>.Continuation) {
      self.events = events
    }

    func urlSession(
      _ session: URLSession, dataTask: URLSessionDataTask, didReceive response: URLResponse,
      completionHandler: @escaping @Sendable (URLSession.ResponseDisposition) -> Void
    ) {
      events.yield(.response(response))
      completionHandler(.allow)
    }

    func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
      events.yield(.data(data))
    }

    func urlSession(_ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?) {
      events.finish(throwing: error)
      session.finishTasksAndInvalidate()
    }
  }

  private let task: URLSessionDataTask
  private let session: URLSession
  private var events: AsyncThrowingStream<Event, any Error>.Iterator

  init(_ request: URLRequest, like model: URLSession) {
    let (stream, continuation) = AsyncThrowingStream<Event, any Error>.makeStream()
    events = stream.makeAsyncIterator()
    session = URLSession(
      configuration: model.configuration, delegate: Receiver(events: continuation), delegateQueue: nil)
    task = session.dataTask(with: request)
    task.resume()
  }

  deinit {
    cancel()
  }

  func cancel() {
    if task.state == .running { task.cancel() }
  }

  func next() async throws -> Event? { try await events.next() }

  /// Empty at the end. A stream also ends when its task is cancelled, which must not pass for a whole answer.
  func nextData() async throws -> Data {
    while let event: Event = try await next() {
      if case .data(let data) = event, !data.isEmpty { return data }
    }
    try Task.checkCancellation()
    return Data()
  }
}
