import TrellisGraph

/// A view that makes views from a collection, whose rows a list can let the user delete and move.
public protocol DynamicViewContent<Data>: View {
  associatedtype Data: Collection

  /// The collection.
  var data: Data { get }
}

extension ForEach: DynamicViewContent where Content: View {}

extension ModifiedContent: DynamicViewContent where Content: DynamicViewContent, Modifier: ViewModifier {
  public var data: Content.Data { content.data }
}

/// Where a row is in its `ForEach`.
package struct ForEachPlace: Equatable {
  package let forEach: ObjectIdentifier
  package var offset: Int
  package let count: Int
}

/// Changes a preference of each row of a `ForEach` in a lazy container, given where that row is.
package struct RowPreference<Key: PreferenceKey> {
  /// Whether the modifier is inside a row of the `ForEach`, and not around them all.
  private let isInRow: Bool
  private let transform: (inout Key.Value, ForEachPlace) -> Void

  package init(isInRow: Bool = false, transform: @escaping (inout Key.Value, ForEachPlace) -> Void) {
    self.isInRow = isInRow
    self.transform = transform
  }
}

extension RowPreference: PrimitiveModifier {
  package static func makeList(
    _ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList
  ) -> ViewList {
    let modifier: Attribute<Self> = modifier.attribute(in: context.subgraph)
    unowned let outer: Row? = context.membership.lazyRow
    return content(
      context.decorated { element, context in
        guard let innermost: Row = context.membership.lazyRow else { return element }
        let chain: [Row] = Array(sequence(first: innermost, next: \.outer))
        let split: Int = chain.firstIndex { $0 === outer } ?? chain.count
        let (inside, around): (Row?, Row?) = (
          chain[..<split].last { !$0.rows.isDeferral }, chain[split...].first { !$0.rows.isDeferral }
        )
        let value: Attribute<Key.Value> = context.subgraph.rule(evaluation: .barrier) {
          var value: Key.Value = element.preference(Key.self) ?? Key.defaultValue
          guard let row: Row = modifier.value.isInRow ? around : inside else { return value }
          let rows: Rows = row.rows.attribute.value
          modifier.value.transform(
            &value, ForEachPlace(forEach: ObjectIdentifier(rows), offset: row.index, count: rows.count))
          return value
        }
        return PreferenceElement<Key>(element, value: value, in: context)
      })
  }
}
