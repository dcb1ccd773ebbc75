import Foundation
import TrellisGraph

/// The lazy column inside a list. It puts a modifier around each member, made from what that member says of itself.
package struct RowStack<Content: View, Dress: ViewModifier, PartStyle: SectionPartStyle> {
  /// A bare function has no key path that gives its place.
  private struct Dresser {
    let dress: @MainActor (RowMember) -> Dress
  }

  private let options: LazyOptions
  private let proxy: RowStackProxy
  private let content: Content
  private let dresser: Dresser

  /// - Parameter margin: How far beyond what is in sight rows are built.
  /// - Parameter dress: Runs in a rule of its own for each member. Its result must show its content exactly once.
  package init(
    proxy: RowStackProxy, margin: CGFloat, partStyle: PartStyle.Type, content: Content,
    dress: @escaping @MainActor (RowMember) -> Dress
  ) {
    options = LazyOptions(
      alignment: HorizontalAlignment.leading.key, spacing: 0, pinnedViews: [], tracks: nil, margin: margin)
    self.proxy = proxy
    self.content = content
    dresser = Dresser(dress: dress)
  }
}

extension RowStack: View, ElementView {
  package var body: Never { noBody(Self.self) }

  package static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    let dresser: Attribute<Dresser> = view[\.dresser].attribute(in: context.subgraph)
    let dressing: RowDressing = RowDressing { member, context in
      RowElement(member, in: context) { dresser.value.dress($0) }
    } stylePart: { part, context, content in
      let style: Attribute<PartStyle> = context.subgraph.rule { PartStyle(part()) }
      return ModifierRecipe<PartStyle>.shared.makeList(Field(style), context, content)
    }
    let stack: LazyElement = LazyElement(
      options: view[\.options], content: view[\.content], dressing: dressing, in: context)
    let proxy: Attribute<RowStackProxy> = view[\.proxy].attribute(in: context.subgraph)
    let link: Attribute<Void> = context.subgraph.rule(evaluation: .barrier) { proxy.value.stack = stack }
    link.schedule()
    return stack
  }
}

/// A `RowStack`'s modifiers, with their types erased.
struct RowDressing {
  let wrapRow: (Element, ViewContext) -> Element
  let stylePart: (@escaping () -> SectionPart, ViewContext, @escaping (ViewContext) -> ViewList) -> ViewList
}

/// The header or the footer of a section.
package struct SectionPart {
  package enum Role: Sendable {
    case header, footer
  }

  package let role: Role
  /// For the header of a section that can be closed.
  package let isExpanded: Binding<Bool>?
}

/// What a `RowStack` applies to headers and footers. Unlike a row's modifier, it can change their environment.
package protocol SectionPartStyle: ViewModifier {
  init(_ part: SectionPart)
}

extension ViewContext {
  var dressing: RowDressing? { membership.parent?.capability(LazyElement.self)?.dressing }

  /// Builds a header or a footer. `part` runs in a rule.
  func makeList<Part: View>(_ view: Field<Part>, as part: @escaping () -> SectionPart) -> ViewList {
    guard Part.self != EmptyView.self, let dressing else { return makeList(view) }
    return dressing.stylePart(part, self) { $0.makeList(view) }
  }
}

extension View {
  /// Hears of clicks and drags anywhere in the view that nothing inside it takes. It is no stop for Tab.
  nonisolated package func pointerArea(
    drag: @escaping (CGPoint?, CGSize) -> Void, isDragging: @escaping () -> Bool, click: @escaping () -> Void
  ) -> some View {
    contentShape(Rectangle()).modifier(Interaction(role: .tap(click), drag: drag, isDragging: isDragging))
  }

  /// Lets the view take the focus, and leaves it to the view to show that.
  nonisolated package func focusArea(isEnabled: Bool = true, isFocused: Binding<Bool>) -> some View {
    modifier(Interaction(role: .focus(isEnabled: isEnabled), isFocused: isFocused))
  }
}
