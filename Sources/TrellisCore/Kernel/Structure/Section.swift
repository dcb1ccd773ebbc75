import TrellisGraph

/// A group of views with a header and a footer, which a lazy container can pin.
public struct Section<Parent, Content, Footer> {
  package let header: Parent
  package let content: Content
  private let footer: Footer
  package let isExpanded: Binding<Bool>?

  package init(header: Parent, content: Content, footer: Footer, isExpanded: Binding<Bool>? = nil) {
    self.header = header
    self.content = content
    self.footer = footer
    self.isExpanded = isExpanded
  }
}

extension Section where Parent: View, Content: View, Footer: View {
  /// Creates a section with a header and a footer.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent, @ViewBuilder footer: () -> Footer)
  {
    self.init(header: header(), content: content(), footer: footer())
  }

  /// Creates a section with a header and a footer.
  public init(header: Parent, footer: Footer, @ViewBuilder content: () -> Content) {
    self.init(header: header, content: content(), footer: footer)
  }
}

extension Section where Parent: View, Content: View, Footer == EmptyView {
  /// Creates a section with a header.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) {
    self.init(header: header(), content: content(), footer: EmptyView())
  }

  /// Creates a section with a header.
  public init(header: Parent, @ViewBuilder content: () -> Content) {
    self.init(header: header, content: content(), footer: EmptyView())
  }
}

extension Section where Parent: View, Content: View, Footer == EmptyView {
  /// Creates a section that shows its content only while it is expanded. In a list, its header opens and closes it.
  public init(isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) {
    self.init(header: header(), content: content(), footer: EmptyView(), isExpanded: isExpanded)
  }
}

extension Section where Parent == EmptyView, Content: View, Footer: View {
  /// Creates a section with a footer.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder footer: () -> Footer) {
    self.init(header: EmptyView(), content: content(), footer: footer())
  }

  /// Creates a section with a footer.
  public init(footer: Footer, @ViewBuilder content: () -> Content) {
    self.init(header: EmptyView(), content: content(), footer: footer)
  }
}

extension Section where Parent == EmptyView, Content: View, Footer == EmptyView {
  /// Creates a section with no header or footer.
  public init(@ViewBuilder content: () -> Content) {
    self.init(header: EmptyView(), content: content(), footer: EmptyView())
  }
}

extension Section where Parent == Text, Content: View, Footer == EmptyView {
  /// Creates a section with a localized title.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(header: Text(titleKey), content: content)
  }

  /// Creates a section with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
    self.init(header: Text(title), content: content)
  }

  /// Creates a section that can be closed, with a localized title.
  public init(_ titleKey: LocalizedStringKey, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content) {
    self.init(isExpanded: isExpanded, content: content) { Text(titleKey) }
  }

  /// Creates a section that can be closed, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content) {
    self.init(isExpanded: isExpanded, content: content) { Text(title) }
  }
}

extension Section: View, PrimitiveView where Parent: View, Content: View, Footer: View {
  public var body: Never { noBody(Self.self) }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    let expansion: Attribute<Binding<Bool>?> = view[\.isExpanded].attribute(in: context.subgraph)
    let content: Attribute<Collapsible<Content>> = context.observingRule {
      expansion.value
    } _: {
      Collapsible(identity: $0?.wrappedValue ?? true, content: view[\.content])
    }
    let section: ViewList = .section(
      header: context.makeList(view[\.header]) { SectionPart(role: .header, isExpanded: expansion.value) },
      content: context.makeBranches(Field(content)),
      footer: context.makeList(view[\.footer]) { SectionPart(role: .footer, isExpanded: nil) })
    guard context.membership.dividesSections else { return section }
    let divider: Field<Divider> = Field(context.subgraph.input(Divider()).attribute)
    return .group([context.makeList(divider), section, context.makeList(divider)])
  }

  // No fixed count, so that a lazy container looks inside.
  package static func memberCount(_ counter: MemberCounter) -> Int? { nil }
}

/// A section's content, which is there only while `identity` is true.
private struct Collapsible<Content: View> {
  let identity: Bool
  let content: Field<Content>
}

extension Collapsible: BranchingView {
  var body: Never { noBody(Self.self) }

  static var choiceName: String { "isExpanded" }
  func change(from old: Bool) -> IdentityChange { .optional(isShown: identity) }

  func makeBranch(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    identity ? context.makeList(content) : .group([])
  }

  static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList { context.makeBranches(view) }
  static func memberCount(_ counter: MemberCounter) -> Int? { nil }
}

/// Puts a divider on either side of each section among its content's members, as a menu does.
package struct DividedSections: PrimitiveModifier {
  package init() {}

  package static func makeList(
    _ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList
  ) -> ViewList {
    var inner: ViewContext = context
    inner.membership.dividesSections = true
    return content(inner)
  }
}
