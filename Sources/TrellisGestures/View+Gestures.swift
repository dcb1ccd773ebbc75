import Foundation
import TrellisCore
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
    context.wrap(element) { GestureElement($0, attachment: modifier, in: context) }
  }
}
