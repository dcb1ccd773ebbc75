import TrellisCore

/// Builds views as `ViewBuilder` does, and tells each `Tab` the type of its value, so that `value: .home` is enough.
@MainActor @preconcurrency @resultBuilder
public struct TabContentBuilder<TabValue: Hashable> {
  public static func buildExpression<Content, Label>(_ tab: Tab<TabValue, Content, Label>) -> Tab<
    TabValue, Content, Label
  > {
    tab
  }

  public static func buildExpression<Header, Content, Footer>(_ section: TabSection<Header, Content, Footer, TabValue>)
    -> TabSection<Header, Content, Footer, TabValue>
  {
    section
  }

  public static func buildExpression<Content: TabContent<TabValue>>(_ content: Content) -> AnyView {
    AnyView(TabContentBody<Content>.view(of: content))
  }

  public static func buildFinalResult<Content: View>(_ content: Content) -> _TabViews<TabValue, Content> {
    _TabViews(content: content)
  }

  @_disfavoredOverload
  public static func buildExpression<Content: View>(_ content: Content) -> Content { content }

  public static func buildBlock() -> EmptyView { EmptyView() }
  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

  @_disfavoredOverload
  public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView<(repeat each Content)>
  {
    TupleView((repeat each content))
  }

  public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

  public static func buildEither<First: View, Second: View>(first: First) -> _ConditionalContent<First, Second> {
    ViewBuilder.buildEither(first: first)
  }

  public static func buildEither<First: View, Second: View>(second: Second) -> _ConditionalContent<First, Second> {
    ViewBuilder.buildEither(second: second)
  }

  public static func buildLimitedAvailability(_ content: some View) -> AnyView { AnyView(content) }
}
