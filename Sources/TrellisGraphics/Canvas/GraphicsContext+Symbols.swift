import Foundation
import TrellisCore

extension GraphicsContext {
  /// One of a canvas's symbols, at its ideal size.
  public struct ResolvedSymbol {
    public let size: CGSize
    let element: Element
    let drawing: Drawing
  }

  /// Returns the symbol that has a tag, or in a `ForEach` an id.
  public func resolveSymbol<ID: Hashable>(id: ID) -> ResolvedSymbol? {
    // A context is only ever used on the main actor.
    nonisolated(unsafe) let (symbols, id): ([ResolvedSymbol], ID) = (symbols, id)
    return withElement { _ in symbols.first { $0.element.tag(as: ID.self) == id } }
  }

  /// Draws a symbol with a point of its frame at `point`.
  public func draw(_ symbol: ResolvedSymbol, at point: CGPoint, anchor: UnitPoint = .center) {
    let frame: CGRect = CGRect(origin: point.moved(by: anchor.point(in: symbol.size).negated), size: symbol.size)
    if isDrawable(Path(frame)) { add([DisplayItem(.drawing(symbol.drawing), frame: frame)]) }
  }

  /// Draws a symbol stretched to a rectangle.
  public func draw(_ symbol: ResolvedSymbol, in rect: CGRect) {
    guard isDrawable(Path(rect)), symbol.size.width > 0, symbol.size.height > 0 else { return }
    var stretched: GraphicsContext = self
    stretched.translateBy(x: rect.minX, y: rect.minY)
    stretched.scaleBy(x: rect.width / symbol.size.width, y: rect.height / symbol.size.height)
    stretched.draw(symbol, at: .zero, anchor: .zero)
  }
}
