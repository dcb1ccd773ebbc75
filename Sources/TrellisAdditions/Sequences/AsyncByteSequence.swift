import Foundation

/// The bytes of a file or of a response, as they come.
public struct AsyncByteSequence: AsyncSequence, Sendable {
  /// Gives the next bytes, or none at the end.
  public typealias Reader = @Sendable () async throws -> Data

  public struct AsyncIterator: AsyncIteratorProtocol {
    fileprivate let read: Reader
    fileprivate var waiting: ArraySlice<UInt8> = []

    public mutating func next() async throws -> UInt8? {
      if waiting.isEmpty {
        try Task.checkCancellation()
        waiting = ArraySlice(try await read())
      }
      return waiting.popFirst()
    }
  }

  private let open: @Sendable () -> Reader

  /// - Parameter open: It is called for each iteration.
  public init(open: @escaping @Sendable () -> Reader) {
    self.open = open
  }

  public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(read: open()) }
}

extension FileHandle {
  public typealias AsyncBytes = AsyncByteSequence

  /// The bytes from here on. Those of a pipe come as soon as they are written.
  public var bytes: AsyncBytes { AsyncBytes { { try await self.readSome() } } }

  /// Waits in short turns, so that a silent pipe holds no thread for long and a task can be cancelled.
  fileprivate func readSome() async throws -> Data {
    while true {
      guard fileDescriptor >= 0 else { throw POSIXError(.EBADF) }
      var state: pollfd = pollfd(fd: fileDescriptor, events: Int16(POLLIN), revents: 0)
      guard poll(&state, 1, 0) > 0 else {
        try await Task.sleep(for: .milliseconds(10))
        continue
      }
      var bytes: [UInt8] = Array(repeating: 0, count: 1 << 16)
      let count: Int = Glibc.read(fileDescriptor, &bytes, bytes.count)
      if count >= 0 { return Data(bytes[..<count]) }
      if errno != EINTR, errno != EAGAIN { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
    }
  }
}

extension AsyncByteSequence {
  /// The bytes of a file, which is opened when they are first asked for.
  public static func file(at url: URL) -> AsyncByteSequence {
    AsyncByteSequence {
      let file: Result<FileHandle, any Error> = Result { try FileHandle(forReadingFrom: url) }
      return { try await file.get().readSome() }
    }
  }
}
