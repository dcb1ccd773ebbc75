/// A view whose content is compared with `==` to decide whether its body must run.
///
/// Trellis compares every `Equatable` view that way, so this wrapper only states the intent.
public struct EquatableView<Content: Equatable & View> {
  /// The view that is compared.
  public var content: Content

  /// Wraps `content`.
  public init(content: Content) {
    self.content = content
  }
}

extension EquatableView: View, BuiltInView {
  public var body: some View { content }
}

extension View where Self: Equatable {
  /// Has the view's body skipped while its new value is equal to its old one.
  nonisolated public func equatable() -> EquatableView<Self> {
    EquatableView(content: self)
  }
}
