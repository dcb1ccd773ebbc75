import Foundation
import TrellisCore

/// Which half of a labelled pair a view is.
public enum AccessibilityLabeledPairRole: Hashable, Sendable {
  case label, content
}

/// Makes a view one of some that belong together.
package struct Relation: Equatable {
  /// `nil` in a linked group.
  package let role: AccessibilityLabeledPairRole?
  let id: AnyHashable
  let namespace: Namespace.ID

  /// Whether the other is the other half of this pair, or in this group.
  package func joins(_ other: Relation) -> Bool {
    id == other.id && namespace == other.namespace
      && (role == nil ? other.role == nil : other.role != nil && other.role != role)
  }
}

/// How early among its neighbours a view is read.
package struct SortPriority: Equatable {
  package let value: Double
}

/// The names by which voice control finds a view.
package struct InputLabels: Equatable {
  package let labels: [String]
}

/// Where a click on a view goes.
package enum ActivationPoint: Equatable {
  case offset(CGPoint)
  case anchor(UnitPoint)

  package func point(in frame: CGRect) -> CGPoint {
    switch self {
    case .offset(let offset): frame.origin.moved(by: offset)
    case .anchor(let anchor): anchor.point(in: frame)
    }
  }
}

extension View {
  /// Makes this view the label of another with the same id, or the one that is labelled.
  nonisolated public func accessibilityLabeledPair(
    role: AccessibilityLabeledPairRole, id: some Hashable, in namespace: Namespace.ID
  ) -> some View {
    semanticsNote(Relation(role: role, id: id, namespace: namespace))
  }

  /// Lets assistive software jump between this view and the others with the same id.
  nonisolated public func accessibilityLinkedGroup(id: some Hashable, in namespace: Namespace.ID) -> some View {
    semanticsNote(Relation(role: nil, id: id, namespace: namespace))
  }

  /// Has this view read before its neighbours that have a lower priority. The default is 0.
  nonisolated public func accessibilitySortPriority(_ sortPriority: Double) -> some View {
    semanticsNote(SortPriority(value: sortPriority.isNaN ? 0 : sortPriority))
  }

  /// Sets the names by which voice control finds this view, best first.
  nonisolated public func accessibilityInputLabels(_ inputLabels: [Text], isEnabled: Bool = true) -> some View {
    modifier(Naming(labels: isEnabled ? inputLabels : nil))
  }

  /// Sets the localized names by which voice control finds this view, best first.
  nonisolated public func accessibilityInputLabels(_ inputLabelKeys: [LocalizedStringKey], isEnabled: Bool = true)
    -> some View
  {
    accessibilityInputLabels(inputLabelKeys.map { Text($0) }, isEnabled: isEnabled)
  }

  /// Sets the names by which voice control finds this view, best first.
  @_disfavoredOverload
  nonisolated public func accessibilityInputLabels(_ inputLabels: [some StringProtocol], isEnabled: Bool = true)
    -> some View
  {
    accessibilityInputLabels(inputLabels.map { Text($0) }, isEnabled: isEnabled)
  }

  /// Says where in the view assistive software should click.
  nonisolated public func accessibilityActivationPoint(_ activationPoint: CGPoint, isEnabled: Bool = true) -> some View
  {
    semanticsNote(isEnabled ? ActivationPoint.offset(activationPoint) : nil)
  }

  /// Says where in the view assistive software should click.
  nonisolated public func accessibilityActivationPoint(_ activationPoint: UnitPoint, isEnabled: Bool = true)
    -> some View
  {
    semanticsNote(isEnabled ? ActivationPoint.anchor(activationPoint) : nil)
  }

  /// The older spelling of `accessibilitySortPriority`.
  nonisolated public func accessibility(sortPriority: Double) -> some View { accessibilitySortPriority(sortPriority) }

  /// The older spelling of `accessibilityInputLabels`.
  nonisolated public func accessibility(inputLabels: [Text]) -> some View { accessibilityInputLabels(inputLabels) }
}

private struct Naming {
  let labels: [Text]?
  @Environment(\.formatContext) var context: FormatContext
}

extension Naming: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.semanticsNote(labels.map { InputLabels(labels: $0.map { $0.string(in: context) }) })
  }
}
