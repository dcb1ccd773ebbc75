import Foundation

/// What a part of the interface is and says, apart from how it looks.
package struct SemanticsNode {
  package enum Role: Equatable, Sendable {
    case group
    case text
    case button
    case textField, secureField, textEditor
    case image, link, toggle, slider, stepper, progress, disclosure
    case menu, picker, option, tab
    case list, form, row, header
    case mark
  }

  /// A representation parts what is on screen from what assistive software is told.
  package enum Presence {
    case both, shown, spoken
  }

  package var role: Role
  /// That of the innermost element that describes the node, or zero. The parts of one element share it.
  package var identity: Int = 0
  /// The text on screen, for a node that draws some.
  package var text: String? = nil
  /// What to call the node: its own label, or else the text that it shows.
  package var label: String? = nil
  package var identifier: String? = nil
  package var frame: CGRect
  /// What the node is clipped to, if anything.
  package var clip: CGRect? = nil
  package var children: [SemanticsNode] = []
  package var details: SemanticsDetails = SemanticsDetails()
  package var chart: AccessibilityChartDescription? = nil
  package var presence: Presence = .both
  /// Its children come from `accessibilityChildren`.
  var hasGivenChildren: Bool = false
  /// What a click on a control would reach.
  var target: InteractionTarget? = nil

  package var isEnabled: Bool { !details.isDisabled && target?.interaction?.isDisabled != true }

  /// By name.
  package var actions: [String: () -> Void] {
    var actions: [String: () -> Void] = [:]
    if let target { actions[AccessibilityActionKind.default.name] = { target.interaction?.activate() } }
    for action in details.actions { actions[action.kind.name] = action.perform }
    return actions
  }

  /// Whether the nodes inside this one are elements of their own: those of a list, a form, or a row with controls.
  package var isContainer: Bool {
    hasGivenChildren || role == .list || role == .form
      || (role == .row || role == .header) && children.contains(where: \.hasControl)
  }

  private var hasControl: Bool {
    presence != .shown && (![.group, .text, .image].contains(role) || children.contains(where: \.hasControl))
  }

  /// What the node and those inside it say, for a control that has no label of its own.
  fileprivate var spokenParts: [String] {
    if details.isHidden == true || details.isValue || presence == .shown { return [] }
    return label.map { [$0] } ?? (details.children == .ignore ? [] : children.flatMap(\.spokenParts))
  }

  fileprivate var valueParts: [String] {
    if presence == .shown { return [] }
    guard details.isValue else { return children.flatMap(\.valueParts) }
    return label.map { [$0] } ?? children.flatMap(\.spokenParts)
  }
}

/// What one modifier says about a view.
struct SemanticsProperties: DisplayMark {
  var role: SemanticsNode.Role? = nil
  var identity: Int = 0
  var label: String? = nil
  var identifier: String? = nil
  /// The view is only ornament, and has no nodes.
  var isDecoration: Bool = false

  /// Boxed, since few views have any.
  private var storedDetails: [SemanticsDetails] = []

  init(role: SemanticsNode.Role? = nil, label: String? = nil, identifier: String? = nil, isDecoration: Bool = false) {
    (self.role, self.label, self.identifier, self.isDecoration) = (role, label, identifier, isDecoration)
  }

  @MainActor
  init(of element: Element, role: SemanticsNode.Role? = nil, label: String? = nil) {
    self.init(role: role, label: label)
    identity = element.identity
  }

  var details: SemanticsDetails {
    get { storedDetails.first ?? SemanticsDetails() }
    set { storedDetails = [newValue] }
  }

  var frozen: SemanticsProperties? {
    var still: SemanticsProperties = self
    still.details.actions = []
    still.details.chart = nil
    still.details.notes = []
    still.details.addedTraits.remove(.isModal)
    return still
  }

  fileprivate func nodes(frame: CGRect, clip: CGRect?, children: [SemanticsNode], target: InteractionTarget?)
    -> [SemanticsNode]
  {
    var node: SemanticsNode = SemanticsNode(
      role: role ?? .group, identity: identity, frame: frame, clip: clip, children: children)
    if role != nil || details.children == .combine {
      let parts: [String] = node.isContainer ? [] : children.flatMap(\.spokenParts)
      node.label = parts.isEmpty ? nil : parts.joined(separator: ", ")
      node.target = target
      let value: [String] = node.isContainer ? [] : children.flatMap(\.valueParts)
      if !value.isEmpty { node.details.value = value.joined(separator: ", ") }
      // As a modifier's value, a long text would be compared again and again at each key.
      if role == .textEditor { node.details.value = children.first?.text ?? "" }
      if details.children == .combine {
        node.target = children.lazy.compactMap(\.target).first
        node.chart = children.lazy.compactMap(\.chart).first
        for child in children {
          node.details.actions += child.details.actions
          node.details.notes += child.details.notes
        }
      }
    } else if details.children == nil, children.count == 1,
      children[0].frame == frame || label == nil && identifier == nil && details.chart == nil,
      identifier == nil || children[0].identifier == nil
    {
      // Several modifiers on one view describe one node.
      node = children[0]
    }
    node.details.merge(details)
    node.chart = details.chart?.value ?? node.chart
    node.label = label ?? node.label
    node.identifier = identifier ?? node.identifier
    return [node]
  }
}

extension DisplayList {
  /// The semantics of everything in the list, visible or not, in the order of the views.
  package var semantics: [SemanticsNode] { semantics(in: DisplaySpace()) }

  private func semantics(in space: DisplaySpace) -> [SemanticsNode] {
    func joined(_ children: [Child]) -> [SemanticsNode] {
      children.flatMap { $0.list.semantics(in: space.moved(by: $0.offset)) }
    }
    switch content {
    case .item(let item, let text):
      guard let text else { return [] }
      let frame: CGRect = space.frame(of: item.frame)
      return [
        SemanticsNode(role: .text, identity: item.identity, text: text, label: text, frame: frame, clip: space.clip)
      ]
    case .children(let children):
      return joined(children)
    case .reordered(let list, let order):
      return joined(zip(order, list.children(count: order.count)).sorted { $0.0 < $1.0 }.map(\.1))
    case .annotated(let annotation, let list):
      if let representation = annotation.mark(Representation.self) {
        let empty: SemanticsNode = SemanticsNode(
          role: .group, frame: space.frame(of: annotation.size), clip: space.clip)
        return [representation.node(empty, shown: list.semantics(in: space), spoken: joined([representation.drawing]))]
      }
      guard let properties = annotation.mark(SemanticsProperties.self) else {
        return annotation.mark(DescribedParts.self)?.nodes(in: space) ?? list.semantics(in: space.inside(annotation))
      }
      guard !properties.isDecoration else { return [] }
      let target: InteractionTarget? = list.mark(InteractionTarget.self)
      return properties.nodes(
        frame: space.frame(of: annotation.size), clip: space.clip, children: list.semantics(in: space), target: target)
    }
  }
}
