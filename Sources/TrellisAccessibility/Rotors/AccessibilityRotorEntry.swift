import TrellisCore

/// One stop of a rotor.
public struct AccessibilityRotorEntry<ID: Hashable> {
  private let stop: _RotorStop

  /// Creates a stop at the view with an id, which `prepare` can bring into sight, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, id: ID, in namespace: Namespace.ID? = nil, textRange: Range<String.Index>? = nil,
    prepare: @escaping () -> Void = {}
  ) {
    stop = _RotorStop(
      label: Text(titleKey), target: RotorTarget(id: id, namespace: namespace), range: textRange, prepare: prepare)
  }

  /// Creates a stop at the view with an id, which `prepare` can bring into sight, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, id: ID, in namespace: Namespace.ID? = nil, textRange: Range<String.Index>? = nil,
    prepare: @escaping () -> Void = {}
  ) {
    stop = _RotorStop(
      label: Text(title), target: RotorTarget(id: id, namespace: namespace), range: textRange, prepare: prepare)
  }

  /// Creates a stop at the view with an id, which `prepare` can bring into sight, with some text as its title.
  public init(
    _ title: Text, id: ID, in namespace: Namespace.ID? = nil, textRange: Range<String.Index>? = nil,
    prepare: @escaping () -> Void = {}
  ) {
    stop = _RotorStop(
      label: title, target: RotorTarget(id: id, namespace: namespace), range: textRange, prepare: prepare)
  }

  /// Creates a stop at a part of the view's text, with a localized title.
  public init(_ titleKey: LocalizedStringKey, textRange: Range<String.Index>, prepare: @escaping () -> Void = {})
  where ID == Never {
    stop = _RotorStop(label: Text(titleKey), target: nil, range: textRange, prepare: prepare)
  }

  /// Creates a stop at a part of the view's text, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, textRange: Range<String.Index>, prepare: @escaping () -> Void = {})
  where ID == Never {
    stop = _RotorStop(label: Text(title), target: nil, range: textRange, prepare: prepare)
  }

  /// Creates a stop at a part of the view's text, with some text as its title.
  public init(_ title: Text? = nil, textRange: Range<String.Index>, prepare: @escaping () -> Void = {})
  where ID == Never {
    stop = _RotorStop(label: title, target: nil, range: textRange, prepare: prepare)
  }
}

extension AccessibilityRotorEntry: AccessibilityRotorContent {
  public var body: _RotorStops { _RotorStops(_stops: [stop]) }
}

/// A stop, whatever the type of its id.
public struct _RotorStop {
  /// With none, it is called by the text in its range.
  let label: Text?
  let target: RotorTarget?
  let range: Range<String.Index>?
  let prepare: () -> Void
}

/// Names the view that a stop leads to.
struct RotorTarget: Equatable {
  let id: AnyHashable
  let namespace: Namespace.ID?
}

extension View {
  /// Makes this view the one that the rotor entries with an id lead to.
  nonisolated public func accessibilityRotorEntry(id: some Hashable, in namespace: Namespace.ID) -> some View {
    semanticsNote(RotorTarget(id: id, namespace: namespace))
  }
}
