import TrellisGraph

/// The views of a tuple, as several statements give in a view builder.
public struct TupleView<T> {
  /// The tuple of views.
  public var value: T

  /// Creates a view from a tuple of views.
  public init(_ value: T) {
    self.value = value
  }
}

extension TupleView: View, PrimitiveView {
  public var body: Never { noBody(Self.self) }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    TupleRecipe.of(T.self).makeList(AnyField(view), in: context)
  }

  package static func memberCount(_ counter: MemberCounter) -> Int? {
    var total: Int = 0
    for part in TupleRecipe.of(T.self).parts {
      guard let count = part.countMembers(counter) else { return nil }
      total += count
    }
    return total
  }
}

@MainActor
private final class TupleRecipe {
  struct Part {
    let makeList: (AnyField, ViewContext) -> ViewList
    let countMembers: (MemberCounter) -> Int?
  }

  private static var all: [ObjectIdentifier: TupleRecipe] = [:]

  let parts: [Part]

  static func of<Tuple>(_ type: Tuple.Type) -> TupleRecipe {
    if let recipe = all[ObjectIdentifier(type)] { return recipe }
    let recipe: TupleRecipe = TupleRecipe(type)
    all[ObjectIdentifier(type)] = recipe
    return recipe
  }

  private init<Tuple>(_ tuple: Tuple.Type) {
    // The tuple is the view's only field, so the two share their offsets.
    let fields: [StoredField] = StoredField.all(in: TypeKind(of: tuple) == .tuple ? tuple : TupleView<Tuple>.self)
    parts = fields.map { field in
      guard let type = Conformances.cast(field.type, to: (any View.Type).self) else {
        fatalError("A TupleView can hold only views, and \(field.type) is not one.")
      }
      return Self.part(field, type)
    }
  }

  func makeList(_ view: AnyField, in context: ViewContext) -> ViewList {
    var lists: [ViewList] = []
    lists.reserveCapacity(parts.count)
    for part in parts { lists.append(part.makeList(view, context)) }
    return .group(lists)
  }

  private static func part<Content: View>(_ field: StoredField, _ type: Content.Type) -> Part {
    Part(makeList: { view, context in context.makeList(view[field, as: type]) }, countMembers: { $0.count(type) })
  }
}
