import Foundation
import TrellisCore

/// How far an `AsyncImage` has come.
public enum AsyncImagePhase: Sendable {
  case empty
  case success(Image)
  case failure(any Error)

  /// The image, once it has loaded.
  public var image: Image? { if case .success(let image) = self { image } else { nil } }
  /// Why there will be no image.
  public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}

/// A view that loads an image from a URL, and shows something else until it has.
public struct AsyncImage<Content: View>: View {
  private struct Request: Equatable, Sendable {
    let url: URL?
    let scale: CGFloat
  }

  private let request: Request
  private let transaction: Transaction
  private let content: (AsyncImagePhase) -> Content
  @State private var loaded: (request: Request, phase: AsyncImagePhase)? = nil

  /// Creates a view that shows each phase as `content` says, changing between them in `transaction`.
  public init(
    url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
    @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
  ) {
    (request, self.transaction, self.content) = (Request(url: url, scale: scale), transaction, content)
  }

  /// Creates a view that shows a placeholder until there is an image for `content`.
  public init<Loaded: View, Placeholder: View>(
    url: URL?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> Loaded,
    @ViewBuilder placeholder: @escaping () -> Placeholder
  ) where Content == _ConditionalContent<Loaded, Placeholder> {
    self.init(url: url, scale: scale) { phase in
      if let image: Image = phase.image { content(image) } else { placeholder() }
    }
  }

  /// Creates a view that is grey until it shows the image at its own size.
  public init(url: URL?, scale: CGFloat = 1) where Content == _ConditionalContent<Image, Color> {
    self.init(url: url, scale: scale, content: { $0 }, placeholder: { Color.placeholder })
  }

  public var body: some View {
    // The stack is there to run the task even while the content is empty.
    ZStack { content(loaded.flatMap { $0.request == request ? $0.phase : nil } ?? .empty) }
      .task(id: request) { await load() }
  }

  private func load() async {
    guard let url: URL = request.url, loaded?.request != request || loaded?.phase.image == nil else { return }
    let result: Result<Image, any Error> = await ImageDownload.image(at: url, scale: request.scale)
    guard !Task.isCancelled else { return }
    withTransaction(transaction) {
      switch result {
      case .success(let image): loaded = (request, .success(image))
      case .failure(let error): loaded = (request, .failure(error))
      }
    }
  }
}
