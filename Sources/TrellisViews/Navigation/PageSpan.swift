import Foundation
import TrellisCore

/// All that one pushed page needs to know of its stack. It stays the same while other pages come and go above it.
struct PushedPage {
  enum Content {
    case view(AnyView?)
    case value(Destination)
    /// Only the lowest page that has no destination says why.
    case missing(problem: String?)
  }

  let id: PageID
  let content: Content
  let isTop: Bool
  let replacesRoot: Bool
  let titleSizes: TitleSizes
}

/// Some consecutive pages of a stack.
///
/// Spans form a tree, in which a page's place depends only on its depth. A push therefore updates one branch, and the
/// pages in the others are not visited.
struct PageSpan {
  private static let fanOut: Int = 8

  let navigator: Navigator
  /// The index of its first page in the stack.
  private let start: Int
  /// How many pages it has room for, which is a power of `fanOut`.
  private let capacity: Int
  private let pages: [PushedPage]

  /// The first few pages have a span each, so a shallow stack has no tree.
  static func covering(_ pages: [PushedPage], of navigator: Navigator) -> [PageSpan] {
    var spans: [PageSpan] = []
    var start: Int = 0
    var capacity: Int = 1
    while start < pages.count {
      if start == capacity * fanOut { capacity = start }
      let part: [PushedPage] = Array(pages.dropFirst(start).prefix(capacity))
      spans.append(PageSpan(navigator: navigator, start: start, capacity: capacity, pages: part))
      start += capacity
    }
    return spans
  }

  private var children: [PageSpan] {
    let size: Int = capacity / Self.fanOut
    return stride(from: 0, to: pages.count, by: size).map {
      PageSpan(navigator: navigator, start: start + $0, capacity: size, pages: Array(pages.dropFirst($0).prefix(size)))
    }
  }
}

extension PageSpan: Identifiable {
  enum ID: Hashable {
    case page(PageID)
    case pages(start: Int)
  }

  var id: ID { capacity == 1 ? .page(pages[0].id) : .pages(start: start) }
}

extension PageSpan: View, BuiltInView {
  var body: some View {
    Group {
      if capacity == 1 {
        view(of: pages[0])
      } else {
        ZStack(alignment: .topLeading) { ForEach(children) { $0 } }
      }
    }
    .controlTransition(pages[0].replacesRoot ? .identity : .offset(x: 48).combined(with: .opacity))
    .forgettingStateOnRemoval()
  }

  @MainActor
  private func view(of page: PushedPage) -> some View {
    BarredPage(isTop: page.isTop, titleSizes: page.titleSizes) {
      VStack {
        switch page.content {
        case .view(let view): view
        case .value(let destination): page.id.value.flatMap(destination.content)
        case .missing(let problem): problem.map { MissingPage(problem: $0) }
        }
      }
      .modifier(BackButton(isShown: !page.replacesRoot))
    }
    .environment(\.presence, .page(page.id, navigator))
    .covered(!page.isTop)
  }
}

/// It waits for a pass, in which the page below may declare the destination.
private struct MissingPage: View, BuiltInView {
  let problem: String
  @State private var hasWaited: Bool = false

  var body: some View {
    Text(problem).foregroundStyle(.secondary)
      .onChange(of: 0, initial: true) { hasWaited = true }
      .reporting(hasWaited ? problem : nil, hint: Destination.hint)
  }
}

extension Destination {
  static let hint: String =
    "Put navigationDestination(for:) on a view inside the stack, outside any lazy container, for the path's type."
}

private struct BackButton {
  let isShown: Bool
  @Environment(\.dismiss) var dismiss: DismissAction
  @Environment(\.look) var look: Look
}

extension BackButton: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.barWish(
      isShown
        ? .back(
          AnyView(
            Button {
              dismiss()
            } label: {
              Mark(kind: .back).controlSize(look.metrics.pages.backArrowSize)
                .padding(.horizontal, look.metrics.pages.backArrowPadding)
              Text(.own("Back"))
            }
            .keyboardShortcut(.leftArrow, modifiers: .option)
            .keyboardShortcut(.cancelAction))) : nil)
  }
}
