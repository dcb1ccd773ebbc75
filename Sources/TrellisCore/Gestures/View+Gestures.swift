import Foundation
import TrellisGraph

/// Which gestures work: the one that is being added, and those of the view and the views inside it.
public struct GestureMask: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) {
    self.rawValue = rawValue
  }

  public static let none: GestureMask = []
  public static let gesture: GestureMask = GestureMask(rawValue: 1)
  public static let subviews: GestureMask = GestureMask(rawValue: 2)
  public static let all: GestureMask = [.gesture, .subviews]
}

extension View {
  /// Adds a gesture that comes after those which the view has already.
  nonisolated public func gesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
    modifier(Attachment(gesture: gesture, mask: mask, priority: .normal))
  }

  /// Adds a gesture that comes before those which the view has already.
  nonisolated public func highPriorityGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View
  {
    modifier(Attachment(gesture: gesture, mask: mask, priority: .high))
  }

  /// Adds a gesture that goes on together with any others.
  nonisolated public func simultaneousGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View
  {
    modifier(Attachment(gesture: gesture, mask: mask, priority: .simultaneous))
  }

  /// Adds a gesture that, while it is enabled, comes after those which the view has already.
  nonisolated public func gesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
    self.gesture(gesture, including: isEnabled ? .all : .subviews)
  }

  /// Adds a gesture that, while it is enabled, comes before those which the view has already.
  nonisolated public func highPriorityGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
    highPriorityGesture(gesture, including: isEnabled ? .all : .subviews)
  }

  /// Adds a gesture that, while it is enabled, goes on together with any others.
  nonisolated public func simultaneousGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
    simultaneousGesture(gesture, including: isEnabled ? .all : .subviews)
  }
}

/// A gesture on a view.
struct Attachment {
  enum Priority {
    case normal, high, simultaneous
  }

  let gesture: any Gesture
  let mask: GestureMask
  let priority: Priority
}

extension Attachment: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    GestureElement(element, attachment: modifier, in: context)
  }
}

/// Only input reads the gesture, so a new one with new closures draws nothing again.
final class GestureElement: WrapperElement {
  private struct Part: Hashable {
    let type: ObjectIdentifier
    let path: Int
  }

  private let attribute: Attribute<Attachment>
  private let isEnabled: Attribute<Bool>
  private let environment: EnvironmentScope
  /// What the dynamic properties of custom gestures keep.
  private var storage: [Part: [AnyObject?]] = [:]

  fileprivate init(_ content: Element, attachment: Attribute<Attachment>, in context: ViewContext) {
    attribute = attachment
    isEnabled = context.environment.isEnabled
    environment = context.environment
    super.init(content, in: context)
  }

  /// `nil` once the view has been removed, and while it is disabled.
  var attachment: Attachment? { subgraph.isAlive && isEnabled.weak.value == true ? attribute.weak.value : nil }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList { landmark(super.draw(proposal), for: proposal) }

  func installed<Custom: Gesture>(_ gesture: Custom, at path: Int) -> Custom {
    let properties: DynamicProperties<Custom> = TypeCache.value { GestureRecipe<Custom>() }.properties
    let part: Part = Part(type: ObjectIdentifier(Custom.self), path: path)
    var (gesture, kept): (Custom, [AnyObject?]) = (gesture, storage[part] ?? properties.makeStorage())
    let site: PropertySite = PropertySite(
      owner: attribute.erased, subgraph: subgraph, environment: environment, instance: instance)
    properties.install(in: &gesture, storage: &kept, at: site)
    properties.update(&gesture)
    if !kept.isEmpty { storage[part] = kept }
    return gesture
  }
}

@MainActor
private final class GestureRecipe<Custom> {
  let properties: DynamicProperties<Custom> = DynamicProperties()
}
