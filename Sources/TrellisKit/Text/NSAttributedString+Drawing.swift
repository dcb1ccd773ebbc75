import SwiftUI

/// Accepted, since text is always measured as the lines that it fills.
public struct NSStringDrawingOptions: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let usesLineFragmentOrigin: Self = Self(rawValue: 1)
  public static let usesFontLeading: Self = Self(rawValue: 2)
  public static let truncatesLastVisibleLine: Self = Self(rawValue: 32)
}

/// An attributed string as a view.
private struct Paragraphs: View, Sendable {
  let string: AttributedString
  let alignment: NSTextAlignment
  let spacing: CGFloat

  nonisolated init(_ source: NSAttributedString) {
    let first: [NSAttributedString.Key: Any] = source.length > 0 ? source.attributes(at: 0, effectiveRange: nil) : [:]
    let style: NSParagraphStyle? = first[.paragraphStyle] as? NSParagraphStyle
    (string, alignment, spacing) = (AttributedString(source), style?.alignment ?? .natural, style?.lineSpacing ?? 0)
  }

  var body: some View {
    Text(string).font(.system(size: 12)).lineSpacing(spacing).multilineTextAlignment(alignment.textAlignment)
  }
}

extension NSAttributedString {
  public func size() -> CGSize { boundingRect(with: .zero).size }

  /// Returns the room that the text takes when it is wrapped at a width. A width of zero is no limit.
  public func boundingRect(with size: CGSize, options: NSStringDrawingOptions = [], context: Never? = nil) -> CGRect {
    let view: Paragraphs = Paragraphs(self)
    let proposal: ProposedViewSize = ProposedViewSize(
      width: size.width > 0 && size.width < 1e7 ? size.width : nil, height: nil)
    return CGRect(origin: .zero, size: onMain { OffscreenViews(view).size(for: proposal) })
  }

  public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size())) }

  public func draw(in rect: CGRect) {
    let view: Paragraphs = Paragraphs(self)
    CGContext.drawing?.record(
      view.frame(width: rect.width, height: rect.height, alignment: view.alignment.frameAlignment), in: rect)
  }

  public func draw(with rect: CGRect, options: NSStringDrawingOptions = [], context: Never? = nil) { draw(in: rect) }
}

/// A `String` or an `NSString`.
public protocol _DrawableString: CustomStringConvertible {}

extension String: _DrawableString {}
extension NSString: _DrawableString {}

extension _DrawableString {
  public func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
    NSAttributedString(string: description, attributes: attributes).draw(at: point)
  }

  public func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
    NSAttributedString(string: description, attributes: attributes).draw(in: rect)
  }

  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
    context: Never? = nil
  ) -> CGRect {
    NSAttributedString(string: description, attributes: attributes).boundingRect(with: size)
  }
}
