import Foundation
import TrellisAccessibility
import TrellisCore

/// What a node is inside. That decides between roles, as between a button and an item of a menu.
enum Surroundings {
  case window, menu, list, form, table
}

@MainActor
extension Accessible {
  init(_ node: SemanticsNode, in surroundings: Surroundings, window: CGRect) {
    self.init(role: Self.role(of: node, in: surroundings), name: node.label ?? "", frame: node.frame)
    source = node
    range = node.details.range ?? Self.impliedRange(of: node, role: role)
    if name.isEmpty { name = impliedName(of: node) }
    describeValue(of: node)
    describeStates(of: node)
    if !node.frame.touches(window.clipped(to: node.clip)) { states.remove(.showing) }
  }

  private static func role(of node: SemanticsNode, in surroundings: Surroundings) -> Role {
    let traits: AccessibilityTraits = node.details.addedTraits
    let isInMenu: Bool = surroundings == .menu
    if traits.contains(.isModal) { return node.details.states.contains(.isMenu) ? .menu : .dialog }
    if node.chart != nil { return .chart }
    switch node.role {
    case .textField: return .entry
    case .secureField: return .passwordText
    case .textEditor: return .text
    case .link: return isInMenu ? .menuItem : .link
    case .toggle: return isInMenu ? .checkMenuItem : .checkBox
    case .option: return isInMenu ? .radioMenuItem : .radioButton
    case .slider: return .slider
    case .stepper: return .spinButton
    case .progress: return .progressBar
    case .disclosure: return .toggleButton
    case .picker: return isInMenu ? .menuItem : .comboBox
    case .tab: return .pageTab
    case .list: return .listBox
    case .form: return .form
    case .header: return .heading
    case .row where surroundings == .list: return .listItem
    case .row where surroundings == .table: return .tableRow
    case .menu, .button:
      if !node.details.removedTraits.contains(.isButton) { return isInMenu ? .menuItem : .pushButton }
    case .group, .text, .image, .row, .mark: break
    }
    return role(ofPlain: node)
  }

  /// Of a view that is no built-in control, and so is whatever its traits and its actions make it.
  private static func role(ofPlain node: SemanticsNode) -> Role {
    let traits: AccessibilityTraits = node.details.addedTraits
    let kinds: [AccessibilityActionKind] = node.details.actions.map(\.kind)
    if traits.contains(.isToggle) { return .toggleButton }
    if traits.contains(.isButton) || node.isLeaf && kinds.contains(.default) { return .pushButton }
    if traits.contains(.isLink) { return .link }
    if kinds.contains(.increment) { return .spinButton }
    if traits.contains(.isHeader) { return .heading }
    if traits.contains(.isImage) || node.role == .image && !node.details.removedTraits.contains(.isImage) {
      return .image
    }
    return node.isLeaf ? .label : .panel
  }

  /// Clients expect a number from these roles. A view that has none gets one that says whether to step up or down.
  private static func impliedRange(of node: SemanticsNode, role: Role) -> SemanticsRange? {
    guard role == .spinButton || role == .progressBar else { return nil }
    let most: Double = role == .progressBar ? 0 : .greatestFiniteMagnitude
    return SemanticsRange(node.details.value.flatMap(Double.init) ?? 0, in: -most...most)
  }

  private func impliedName(of node: SemanticsNode) -> String {
    switch role {
    case .chart: node.chart?.title ?? ""
    case .dialog: node.leaves.first { $0.details.addedTraits.contains(.isHeader) }?.label ?? ""
    case .listItem, .tableRow, .heading:
      node.leaves.filter { $0.role != .mark }.compactMap(\.label).joined(separator: ", ")
    default: ""
    }
  }

  private mutating func describeValue(of node: SemanticsNode) {
    // Tests are told these states in a word, which a screen reader has its own way to say.
    let isState: Bool = node.role == .toggle || !node.details.states.isDisjoint(with: [.isExpanded, .isCollapsed])
    var value: String? = node.details.value
    if isState, ["on", "off", "mixed", "expanded", "collapsed"].contains(value) { value = nil }
    if role.isEditable || role == .comboBox || role == .spinButton {
      text = value.take() ?? ""
    } else if role == .label || role == .heading {
      name = [node.label ?? name, value.take() ?? ""].filter { !$0.isEmpty }.joined(separator: ", ")
      text = name
    } else if range != nil {
      value = nil
    }
    let facts: [String] = node.customContent.map { "\($0.label): \($0.value)" }
    let hint: String? = node.details.hint == name ? nil : node.details.hint
    description = ([value, node.chart?.summary, hint].compactMap(\.self) + facts).joined(separator: ". ")
  }

  private mutating func describeStates(of node: SemanticsNode) {
    let own: SemanticsStates = node.details.states
    let isSelected: Bool = node.details.addedTraits.contains(.isSelected)
    let isRadio: Bool = role == .radioButton || role == .radioMenuItem
    let isInert: Bool = [.label, .heading, .image, .panel, .form, .chart, .progressBar].contains(role)
    let conditions: [(AccessibleState, Bool)] = [
      (.focusable, !isInert && node.isEnabled),
      (.checkable, isRadio || node.role == .toggle),
      (.checked, own.contains(.isOn) || isRadio && isSelected),
      (.indeterminate, own.contains(.isMixed) || role == .progressBar && node.details.range == nil),
      (.expandable, !own.isDisjoint(with: [.isExpanded, .isCollapsed])),
      (.expanded, own.contains(.isExpanded)),
      (.collapsed, own.contains(.isCollapsed)),
      (.selectable, role == .pageTab || role.isRow && node.details.actions.contains { $0.kind == .default }),
      (.selected, isSelected && !isRadio),
      (.editable, role.isEditable && node.isEnabled),
      (.selectableText, role.isEditable),
      (.singleLine, role == .entry || role == .passwordText),
      (.multiLine, role == .text),
      (.horizontal, role == .slider),
      (.modal, role == .dialog),
      (.hasPopup, node.role == .menu || node.role == .picker),
    ]
    for (state, holds) in conditions where holds { states.insert(state) }
    if !node.isEnabled { states.subtract([.enabled, .sensitive]) }
  }
}

extension SemanticsNode {
  /// The elements inside the node that have no elements inside them.
  var leaves: [SemanticsNode] { children.spoken.flatMap { $0.isLeaf ? [$0] : $0.leaves } }
}
