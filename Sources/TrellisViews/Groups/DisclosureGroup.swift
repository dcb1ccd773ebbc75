import Foundation
import TrellisCore

/// A label that shows and hides some views.
public struct DisclosureGroup<Label: View, Content: View> {
  private let binding: Binding<Bool>?
  private let label: Label
  private let content: () -> Content

  @State private var ownState: Bool = false
  @Styles private var styles: Styles<DisclosureGroupStyleConfiguration>

  /// Creates a group with any view as its label. With no binding, it starts closed and keeps its own state.
  public init(
    isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content, @ViewBuilder label: () -> Label
  ) {
    binding = isExpanded
    self.label = label()
    self.content = content
  }
}

extension DisclosureGroup where Label == Text {
  /// Creates a group with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content
  ) {
    self.init(isExpanded: isExpanded, content: content) { Text(titleKey) }
  }

  /// Creates a group with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content
  ) {
    self.init(isExpanded: isExpanded, content: content) { Text(title) }
  }
}

extension DisclosureGroup: View, BuiltInView {
  public var body: some View {
    let isExpanded: Binding<Bool> = binding ?? $ownState
    styles.view(
      for: DisclosureGroupStyleConfiguration(
        label: _StyledPart(label), content: _StyledPart(content()), isExpanded: isExpanded)
    ) {
      DisclosureFace(label: label, content: content, isExpanded: isExpanded)
    }
  }
}

struct DisclosureFace<Label: View, Content: View> {
  let label: Label
  let content: () -> Content
  @Binding var isExpanded: Bool
  @Environment(\.controlLook) var look: ControlLook
}

extension DisclosureFace: View, BuiltInView {
  var body: some View {
    let (isExpanded, expansion): (Bool, Binding<Bool>) = (isExpanded, $isExpanded)
    IfWholeRow {
      HStack(spacing: look.gap) { label }.opacity(look.opacity).rowTraits { [look] in
        ($0.look.isExpanded, $0.expansion) = (isExpanded, look.isEnabled ? expansion : nil)
      }
      if isExpanded { content().rowTraits { ($0.look.depth, $0.look.isInOutline) = ($0.look.depth + 1, true) } }
    } else: {
      let indent: CGFloat? = look.metrics.groups.disclosureIndent
      let alignment: HorizontalAlignment = indent == nil ? .center : .leading
      VStack(alignment: alignment, spacing: look.metrics.groups.disclosureSpacing) {
        DisclosureHeader(label: label, isExpanded: expansion)
        if isExpanded { VStack(alignment: alignment) { content() }.padding(.leading, indent ?? 0) }
      }
    }
  }
}

/// The arrow and the label that open and close a group.
struct DisclosureHeader<Label: View> {
  let label: Label
  @Binding var isExpanded: Bool
  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.layoutDirection) var direction: LayoutDirection
  @Environment(\.hasForegroundStyle) var hasForegroundStyle: Bool
}

extension DisclosureHeader: View, BuiltInView {
  var body: some View {
    let isExpanded: Bool = isExpanded
    Control(role: .disclosure, action: { self.isExpanded.toggle() }) { phase, _ in
      AnyView(look.styles.groups.disclosureHeader(self, isExpanded: isExpanded, isHovered: phase.isHovered))
    }
    .semanticsStates(isExpanded ? .isExpanded : .isCollapsed, value: isExpanded ? "expanded" : "collapsed")
  }
}
