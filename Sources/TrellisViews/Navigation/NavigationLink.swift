import Foundation
import TrellisCore
import TrellisGraph

/// A control that pushes a page, or shows it in the next column of a split view.
public struct NavigationLink<Label: View, Destination: View> {
  fileprivate enum Target: SelfComparing {
    case value(AnyHashable?)
    /// With the binding that says whether it is open, if the app has one.
    case view(Binding<Bool>?)

    /// Reflection would be a good part of what a row of links costs.
    func isSame(as other: Target) -> Bool {
      switch (self, other) {
      case (.value(let old), .value(let new)): old == new
      case (.view(let old), .view(let new)): ComparisonPlan.areSame(old, new)
      default: false
      }
    }
  }

  fileprivate let target: Target
  private let page: Latest<Destination?>
  private let label: Label

  @State private var token: Token = Token()
  @State private var hasPushed: Bool = false
  @Environment(\.navigator) private var navigator: Navigator?
  @Environment(\.controlLook) private var look: ControlLook
  @Environment(\.columnSelections) private var columnSelections: Binding<[Post<ListSelection>]>?
  @Environment(\.report) private var report: Reporter

  private init(_ target: Target, page: Destination? = nil, label: Label) {
    self.page = Latest(page)
    self.target = target
    self.label = label
  }

  /// Creates a link to a view.
  public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
    self.init(.view(nil), page: destination(), label: label())
  }

  /// Creates a link to a view, which is there while `isActive` is true, if that is given.
  public init(destination: Destination, isActive: Binding<Bool>? = nil, @ViewBuilder label: () -> Label) {
    self.init(.view(isActive), page: destination, label: label())
  }

  /// Creates a link to a view, which is there while `isActive` is true.
  public init(isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
    self.init(.view(isActive), page: destination(), label: label())
  }

  /// Creates a link to a view, which is there while `selection` is `tag`.
  public init<Tag: Hashable>(
    destination: Destination, tag: Tag, selection: Binding<Tag?>, @ViewBuilder label: () -> Label
  ) {
    self.init(.view(selection[is: tag]), page: destination, label: label())
  }

  /// Creates a link to a view, which is there while `selection` is `tag`.
  public init<Tag: Hashable>(
    tag: Tag, selection: Binding<Tag?>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label
  ) {
    self.init(destination: destination(), tag: tag, selection: selection, label: label)
  }
}

extension NavigationLink where Destination == Never {
  /// Creates a link to the destination for a value. With `nil` it is disabled.
  public init<Value: Hashable>(value: Value?, @ViewBuilder label: () -> Label) {
    self.init(.value(value.map { AnyHashable($0) }), label: label())
  }
}

extension NavigationLink where Label == Text, Destination == Never {
  /// Creates a link to the destination for a value, with a localized title.
  public init<Value: Hashable>(_ titleKey: LocalizedStringKey, value: Value?) {
    self.init(value: value) { Text(titleKey) }
  }

  /// Creates a link to the destination for a value, with a stored string as its title.
  @_disfavoredOverload
  public init<Value: Hashable>(_ title: some StringProtocol, value: Value?) {
    self.init(value: value) { Text(title) }
  }
}

extension NavigationLink where Label == Text {
  /// Creates a link to a view, with a localized title.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder destination: () -> Destination) {
    self.init(destination: destination) { Text(titleKey) }
  }

  /// Creates a link to a view, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) {
    self.init(destination: destination) { Text(title) }
  }

  /// Creates a link to a view, with a localized title.
  public init(_ titleKey: LocalizedStringKey, destination: Destination, isActive: Binding<Bool>? = nil) {
    self.init(destination: destination, isActive: isActive) { Text(titleKey) }
  }

  /// Creates a link to a view, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, destination: Destination, isActive: Binding<Bool>? = nil) {
    self.init(destination: destination, isActive: isActive) { Text(title) }
  }

  /// Creates a link to a view that is there while `isActive` is true, with a localized title.
  public init(_ titleKey: LocalizedStringKey, isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination) {
    self.init(isActive: isActive, destination: destination) { Text(titleKey) }
  }

  /// Creates a link to a view that is there while `selection` is `tag`, with a localized title.
  public init<Tag: Hashable>(
    _ titleKey: LocalizedStringKey, tag: Tag, selection: Binding<Tag?>, @ViewBuilder destination: () -> Destination
  ) {
    self.init(tag: tag, selection: selection, destination: destination) { Text(titleKey) }
  }

  /// Creates a link to a view that is there while `selection` is `tag`, with a localized title.
  public init<Tag: Hashable>(
    _ titleKey: LocalizedStringKey, destination: Destination, tag: Tag, selection: Binding<Tag?>
  ) {
    self.init(destination: destination, tag: tag, selection: selection) { Text(titleKey) }
  }

  /// Creates a link to a view that is there while `isActive` is true, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination) {
    self.init(isActive: isActive, destination: destination) { Text(title) }
  }

  /// Creates a link to a view that is there while `selection` is `tag`, with a stored string as its title.
  @_disfavoredOverload
  public init<Tag: Hashable>(
    _ title: some StringProtocol, tag: Tag, selection: Binding<Tag?>, @ViewBuilder destination: () -> Destination
  ) {
    self.init(tag: tag, selection: selection, destination: destination) { Text(title) }
  }

  /// Creates a link to a view that is there while `selection` is `tag`, with a stored string as its title.
  @_disfavoredOverload
  public init<Tag: Hashable>(_ title: some StringProtocol, destination: Destination, tag: Tag, selection: Binding<Tag?>)
  {
    self.init(destination: destination, tag: tag, selection: selection) { Text(title) }
  }
}

extension NavigationLink {
  /// With `false`, has a link in a split view push its page in its own column.
  public func isDetailLink(_ isDetailLink: Bool) -> some View {
    transformEnvironment(\.navigator) { if !isDetailLink, let own = $0?.origin.first { $0 = own } }
  }
}

extension NavigationLink: View, BuiltInView {
  public var body: some View {
    switch target {
    case .value(let value):
      let isCurrent: Bool =
        navigator?.isBeside == true && value != nil && navigator?.path.wrappedValue.values.first == value
      face(isCurrent: isCurrent, value: value) { value.map(open) }.disabled(value == nil)
    case .view(let isActive?):
      face(isCurrent: isActive.wrappedValue) { isActive.wrappedValue = true }
        .modifier(BoundDestination(isPresented: isActive, page: LatestView(latest: page)))
    case .view(nil):
      // A link that reads the stack runs again for every push, so only one that must show being current does.
      let isOpen: Bool =
        navigator?.isBeside == true ? navigator?.views.wrappedValue.contains { $0.token == token } == true : hasPushed
      face(isCurrent: isOpen) { page.current.map(open) }
        // The page outlasts the link, which may scroll away, but follows it while it is there.
        .onNewValue(isOpen ? page.current : nil) {
          if let page = $0, navigator?.pages.contains(.view(token)) == true { open(page) }
        }
        .onRowDeletion { [navigator, token] in navigator?.pop(.view(token)) }
    }
  }

  @MainActor @ViewBuilder
  private func face(isCurrent: Bool, value: AnyHashable? = nil, open: @escaping @MainActor () -> Void) -> some View {
    let isBeside: Bool = navigator?.isBeside == true
    if look.isInRow {
      IfReachingRow {
        HStack(spacing: look.gap) { label }.opacity(look.opacity)
          .preference(
            key: RowLinkKey.self,
            value: look.isEnabled
              ? RowLink(isCurrent: isCurrent && isBeside, pushes: !isBeside, value: value, open: open) : nil)
      } else: {
        LinkButton(label: label, open: open)
      }
    } else if Label.self == EmptyView.self {
      // Older code uses a link with no label only for its binding.
      EmptyBox()
    } else {
      LinkButton(label: label, open: open)
    }
  }

  @MainActor
  private func open(_ page: Destination) {
    guard let navigator else { return report(Navigator.missing.summary, hint: Navigator.missing.hint) }
    if !hasPushed { hasPushed = true }
    navigator.push(token, content: AnyView(page)) {}
  }

  @MainActor
  private func open(_ value: AnyHashable) {
    guard let navigator else { return report(Navigator.missing.summary, hint: Navigator.missing.hint) }
    guard let obstacle = navigator.obstacle(to: value) else {
      return navigator.isBeside && navigator.pages == [.value(value, index: 0)] ? () : navigator.push(value)
    }
    // In a sidebar, the value may be only the list's selection.
    if navigator.isBeside, look.isInRow {
      navigator.popAll()
    } else if columnSelections?.wrappedValue.isEmpty != false {
      report(obstacle, hint: TrellisViews.Destination.hint)
    }
  }
}

private struct LinkButton<Label: View>: View, BuiltInView {
  let label: Label
  let open: @MainActor () -> Void
  @Styles private var styles: Styles<PrimitiveButtonStyleConfiguration>

  var body: some View {
    styles.view(for: PrimitiveButtonStyleConfiguration(role: nil, label: _StyledPart(label), action: open)) {
      ButtonFace(kind: .borderless, semantics: .link, label: label, action: open)
    }
  }
}

extension Optional where Wrapped: Hashable {
  /// Writing `false` clears only this tag.
  fileprivate subscript(is tag: Wrapped) -> Bool {
    get { self == tag }
    set { if newValue { self = tag } else if self == tag { self = nil } }
  }
}
