import Foundation
import TrellisCore

/// Why a view's content is not shown.
public struct RedactionReasons: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) {
    self.rawValue = rawValue
  }

  /// It has yet to be loaded.
  public static let placeholder: RedactionReasons = RedactionReasons(rawValue: 1)
  /// It is private. Only what is marked `privacySensitive` is hidden.
  public static let privacy: RedactionReasons = RedactionReasons(rawValue: 2)
  /// It is out of date. Only what is marked `invalidatableContent` is dimmed.
  public static let invalidated: RedactionReasons = RedactionReasons(rawValue: 4)
}

extension EnvironmentValues {
  private enum RedactionKey: EnvironmentKey {
    static let defaultValue: RedactionReasons = []
  }

  /// Why the view's content is not shown.
  public var redactionReasons: RedactionReasons {
    get { self[RedactionKey.self] }
    set { self[RedactionKey.self] = newValue }
  }
}

extension View {
  /// Shows grey bars in place of the text and the images in this view.
  nonisolated public func redacted(reason: RedactionReasons) -> some View {
    transformEnvironment(\.redactionReasons) { $0.formUnion(reason) }.modifier(
      Redaction(isActive: reason.contains(.placeholder)))
  }

  /// Has this view redacted wherever the reason is `privacy`.
  nonisolated public func privacySensitive(_ sensitive: Bool = true) -> some View {
    modifier(Privacy(isSensitive: sensitive))
  }

  /// Has this view dimmed wherever the reason is `invalidated`.
  nonisolated public func invalidatableContent(_ invalidatable: Bool = true) -> some View {
    modifier(Invalidation(isEnabled: invalidatable))
  }

  /// Shows this view as it is, inside one that is redacted.
  nonisolated public func unredacted() -> some View {
    environment(\.redactionReasons, []).modifier(Exemption())
  }
}

private struct Invalidation {
  let isEnabled: Bool
  @Environment(\.redactionReasons) var reasons: RedactionReasons
}

extension Invalidation: ViewModifier, BuiltInView {
  func body(content: Content) -> some View { content.opacity(isEnabled && reasons.contains(.invalidated) ? 0.4 : 1) }
}

private struct Privacy {
  let isSensitive: Bool
  @Environment(\.redactionReasons) var reasons: RedactionReasons
}

extension Privacy: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.modifier(Redaction(isActive: isSensitive && reasons.contains(.privacy)))
  }
}

private struct Redaction: Equatable {
  let isActive: Bool
}

extension Redaction: DrawingModifier {
  func draw(_ content: DisplayList, of element: Element, proposal: ProposedViewSize) -> DisplayList {
    isActive ? redacted(content) : content
  }

  @MainActor
  private func redacted(_ list: DisplayList) -> DisplayList {
    func isUnredacted(_ annotation: Annotation) -> Bool { annotation.mark(Unredacted.self) != nil }
    return list.replacingItems(sparing: isUnredacted) { shown, _ in
      var item: DisplayItem = shown
      var bars: Path = Path()
      switch item.content {
      case .text(let layout):
        for line in layout.lines { bars.addRect(line.frame.insetBy(dx: 0, dy: line.frame.height / 8)) }
      case .drawing, .image, .symbol: bars.addRect(CGRect(origin: .zero, size: item.frame.size))
      default: return nil
      }
      let grey: Paint = .color(ResolvedColor(red: 0.5, green: 0.5, blue: 0.5, opacity: 0.3))
      guard let shape = ShapeItem(bars, paint: grey, style: FillStyle(), in: nil) else { return .empty }
      // The version differs from that of the item itself, so that the change is painted.
      (item.content, item.version) = (.shape(shape), -item.version)
      return DisplayList(item, text: nil)
    }
  }
}

/// What is inside is never redacted.
private struct Unredacted: DisplayMark {
  var frozen: Unredacted? { self }
}

private struct Exemption {}

extension Exemption: DrawingModifier {
  func draw(_ content: DisplayList, of element: Element, proposal: ProposedViewSize) -> DisplayList {
    content.marked(Unredacted(), size: .zero)
  }
}
