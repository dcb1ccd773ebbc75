// A capability is something that an element can do for others, such as "shows a part of its content" or "handles keys".
// It is named by a type: a protocol, or a plain value. Whoever needs one declares that type and asks for it, and so
// needs to know neither which elements have it nor which target they come from.
//
// An element lists what it offers. A cast to a protocol would say the same, but the first for each class searches every
// conformance in the process, and it could not reach a `CustomElement`.

/// Asks an element for the capability of one type.
package struct CapabilityRequest<Capability> {
  fileprivate init() {}

  /// Returns `offer` if its static type is the one that is asked for. Otherwise it is not evaluated.
  package func offer<Offer>(_ offer: @autoclosure () -> Offer) -> Capability? {
    Offer.self == Capability.self ? .some(offer() as! Capability) : .none
  }
}

extension Element {
  /// The element's own capability of a type, if it has one.
  package final func capability<Capability>(_ type: Capability.Type) -> Capability? {
    answer(CapabilityRequest<Capability>())
  }

  package final func has<Capability>(_ type: Capability.Type) -> Bool {
    if case .some = capability(type) { true } else { false }
  }

  /// The capabilities of a type that the element's ancestors have, from the parent outwards.
  package final func enclosing<Capability>(_ type: Capability.Type) -> some Sequence<Capability> {
    ancestors.lazy.compactMap { $0.capability(type) }
  }

  /// The first of those.
  package final func nearest<Capability>(_ type: Capability.Type) -> Capability? {
    enclosing(type).first { _ in true }
  }
}
