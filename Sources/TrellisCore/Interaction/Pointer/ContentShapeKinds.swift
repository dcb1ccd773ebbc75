/// What a content shape is for.
public struct ContentShapeKinds: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) {
    self.rawValue = rawValue
  }

  /// Taking clicks. It is the only kind with a meaning here.
  public static let interaction: ContentShapeKinds = ContentShapeKinds(rawValue: 1)
  public static let dragPreview: ContentShapeKinds = ContentShapeKinds(rawValue: 2)
  public static let contextMenuPreview: ContentShapeKinds = ContentShapeKinds(rawValue: 4)
  public static let hoverEffect: ContentShapeKinds = ContentShapeKinds(rawValue: 8)
  public static let focusEffect: ContentShapeKinds = ContentShapeKinds(rawValue: 16)
  public static let accessibility: ContentShapeKinds = ContentShapeKinds(rawValue: 32)
}

extension View {
  /// With `interaction`, makes a shape the part of the view that takes clicks.
  @ViewBuilder
  nonisolated public func contentShape(_ kind: ContentShapeKinds, _ shape: some Shape, eoFill: Bool = false)
    -> some View
  {
    if kind.contains(.interaction) { contentShape(shape, eoFill: eoFill) } else { self }
  }
}
