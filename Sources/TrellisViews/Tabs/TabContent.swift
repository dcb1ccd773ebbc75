import TrellisCore
import TrellisGraph

/// Some tabs of a tab view. Like a view, they may have dynamic properties.
@MainActor @preconcurrency
public protocol TabContent<TabValue>: DynamicProperty {
  associatedtype TabValue: Hashable = Body.TabValue
  associatedtype Body: TabContent

  /// The tabs that these are made of.
  @TabContentBuilder<TabValue> var body: Body { get }
}

extension Never: TabContent {
  public typealias TabValue = Never
}

/// The views that some tabs stand for.
public struct _TabViews<TabValue: Hashable, Content: View> {
  let content: Content
}

extension _TabViews: View, TabContent, PrimitiveView {
  public var body: Never { return noBody(Self.self) }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    context.makeList(view[\.content])
  }
  package static func memberCount(_ counter: MemberCounter) -> Int? { counter.count(Content.self) }
}

/// A view, so that the dynamic properties of the app's own tabs are installed.
struct TabContentBody<Content: TabContent>: View, BuiltInView {
  let content: Content

  var body: some View { AnyView(Self.view(of: content.body)) }

  static func view<Inner: TabContent>(of content: Inner) -> any View {
    content as? any View ?? TabContentBody<Inner>(content: content)
  }
}

/// What a tab says of its button.
struct TabTraits: LayoutValueKey, Equatable {
  var isHidden: Bool = false
  var isDisabled: Bool = false
  var identifier: String? = nil
  var label: Text? = nil

  static var defaultValue: TabTraits { TabTraits() }
}

extension TabTraits: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.disabled(isDisabled).accessibilityIdentifier(identifier ?? "", isEnabled: identifier != nil)
      .accessibilityLabel(label ?? Text(verbatim: ""), isEnabled: label != nil)
  }
}

/// The section that a tab is in.
struct TabSectionFacts: LayoutValueKey {
  let id: Token
  let header: AnyView?

  static var defaultValue: TabSectionFacts? { nil }
}

/// Tabs that a sidebar shows under a header. A bar shows them as it does any others.
public struct TabSection<Header: View, Content: View, Footer, SelectionValue: Hashable> {
  private let header: Header
  private let content: Content
  @State private var id: Token = Token()
}

extension TabSection where Footer == EmptyView {
  /// Creates a section with any view as its header.
  public init(@TabContentBuilder<SelectionValue> content: () -> Content, @ViewBuilder header: () -> Header) {
    self.init(header: header(), content: content())
  }

  /// Creates a section with no header.
  public init(@TabContentBuilder<SelectionValue> content: () -> Content) where Header == EmptyView {
    self.init(header: EmptyView(), content: content())
  }

  /// Creates a section, with a localized title.
  public init(_ titleKey: LocalizedStringKey, @TabContentBuilder<SelectionValue> content: () -> Content)
  where Header == Text {
    self.init(header: Text(titleKey), content: content())
  }

  /// Creates a section, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, @TabContentBuilder<SelectionValue> content: () -> Content)
  where Header == Text {
    self.init(header: Text(title), content: content())
  }
}

extension TabSection: View, BuiltInView {
  public var body: some View {
    content.layoutValue(
      key: TabSectionFacts.self, value: TabSectionFacts(id: id, header: header is EmptyView ? nil : AnyView(header)))
  }
}
