import Foundation

extension DisplayList {
  /// The same picture, with nothing in it that refers to a view.
  ///
  /// - Parameter move: Is given each matched view and its frame, and returns where to show it instead, if anywhere.
  @MainActor
  func frozen(in space: DisplaySpace, move: (MatchKey, CGRect) -> CGRect?) -> DisplayList {
    switch content {
    case .item:
      return self
    case .reordered(let list, _):
      return list.frozen(in: space, move: move)
    case .children(let children):
      return DisplayList(
        children: children.map {
          Child(offset: $0.offset, list: $0.list.frozen(in: space.moved(by: $0.offset), move: move))
        })
    case .annotated(let annotation, let list):
      let inner: DisplayList = list.frozen(in: space.inside(annotation), move: move)
      guard case .mark(let mark) = annotation.kind else { return DisplayList(inner, annotation: annotation) }
      guard let key = annotation.mark(MatchKey.self) else { return inner.keeping(mark.base, size: annotation.size) }
      let old: CGRect = space.frame(of: annotation.size)
      guard let new = move(key, old), old.width > 0, old.height > 0 else { return inner }
      let transform: CGAffineTransform = CGAffineTransform(
        new.width / old.width, 0, 0, new.height / old.height, new.minX - old.minX, new.minY - old.minY)
      let effect: Effect = .transform(ProjectionTransform(transform))
      return effect.hidesEverything ? .empty : DisplayList(inner, effect: effect, size: annotation.size)
    }
  }

  private func keeping(_ mark: some DisplayMark, size: CGSize) -> DisplayList {
    mark.frozen.map { marked($0, size: size) } ?? self
  }
}
