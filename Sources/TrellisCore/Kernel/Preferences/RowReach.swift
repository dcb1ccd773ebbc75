import TrellisGraph

/// A preference on which the size of a list's row may depend.
///
/// So it must not itself depend on layout. It does not come out of the views whose content does, such as a geometry
/// reader, a lazy stack or `ViewThatFits`, nor out of a scroll view.
package protocol RowPreferenceKey: PreferenceKey {}

extension Element {
  func passesUp<Key: PreferenceKey>(_ key: Key.Type) -> Bool { reachesRow || !key.isForRow }
}

extension ViewContext {
  package var cutOffFromRow: ViewContext {
    var context: ViewContext = self
    context.row.readsPreferences = false
    return context
  }
}

/// One view where it would be a whole row of a list, and another anywhere else.
package struct IfWholeRow<InRow: View, Elsewhere: View> {
  private let inRow: InRow
  private let elsewhere: Elsewhere

  package init(@ViewBuilder _ inRow: () -> InRow, @ViewBuilder else elsewhere: () -> Elsewhere) {
    self.inRow = inRow()
    self.elsewhere = elsewhere()
  }
}

extension IfWholeRow: View, PrimitiveView {
  package var body: Never { noBody(Self.self) }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    let (inRow, elsewhere): (Field<InRow>, Field<Elsewhere>) = view.parts(\.inRow, \.elsewhere)
    return context.dressing == nil ? context.makeList(elsewhere) : context.makeList(inRow)
  }

  package static func memberCount(_ counter: MemberCounter) -> Int? {
    counter.count(InRow.self).flatMap { $0 == counter.count(Elsewhere.self) ? $0 : nil }
  }
}

/// One view where the row of a list can read its preferences, and another anywhere else.
package struct IfReachingRow<InRow: View, Elsewhere: View> {
  private let inRow: InRow
  private let elsewhere: Elsewhere

  package init(@ViewBuilder _ inRow: () -> InRow, @ViewBuilder else elsewhere: () -> Elsewhere) {
    self.inRow = inRow()
    self.elsewhere = elsewhere()
  }
}

extension IfReachingRow: View, PrimitiveView {
  package var body: Never { noBody(Self.self) }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    let (inRow, elsewhere): (Field<InRow>, Field<Elsewhere>) = view.parts(\.inRow, \.elsewhere)
    return context.row.readsPreferences ? context.makeList(inRow) : context.makeList(elsewhere)
  }

  package static func memberCount(_ counter: MemberCounter) -> Int? {
    counter.count(InRow.self).flatMap { $0 == counter.count(Elsewhere.self) ? $0 : nil }
  }
}

extension PreferenceKey {
  static var isForRow: Bool { self is any RowPreferenceKey.Type }
}
