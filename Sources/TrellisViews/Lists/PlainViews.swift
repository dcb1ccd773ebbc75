import TrellisCore
import TrellisGraph

/// The types of view that cannot do some thing, whatever their values.
///
/// A type is plain only if all that it can show is known to be. So a view that is missing here costs some time in a long
/// list, and never a wrong answer.
@MainActor
final class PlainViews {
  /// Those that cannot tag the row that they are in, or forbid anything of it.
  static let asRows: PlainViews = PlainViews(parts: parts(of:))

  private let partsOfType: @MainActor (Any.Type) -> [Any.Type]?
  private var known: [ObjectIdentifier: Bool] = [:]

  /// - Parameter parts: Answers as `parts(of:)` does.
  init(parts: @escaping @MainActor (Any.Type) -> [Any.Type]?) {
    partsOfType = parts
  }

  func contain(_ type: Any.Type) -> Bool {
    if let answer: Bool = known[ObjectIdentifier(type)] { return answer }
    // This is the answer for a type that contains itself.
    known[ObjectIdentifier(type)] = false
    let answer: Bool = partsOfType(type)?.allSatisfy(contain) ?? false
    known[ObjectIdentifier(type)] = answer
    return answer
  }

  /// The views and modifiers that a type is made of, or `nil` if it may not be plain whatever they are.
  static func parts(of type: Any.Type) -> [Any.Type]? {
    if let listed = type as? any PlainContainer.Type { return listed.partTypes }
    if type is any RestrictingModifier.Type || type is any TaggingModifier.Type { return nil }
    let isOwn: Bool = TrellisModules.declare(type)
    if isOwn, type is any Shape.Type { return [] }
    if let view = type as? any View.Type { return isOwn ? nil : [bodyType(of: view)] }
    guard let modifier = type as? any ViewModifier.Type else { return nil }
    // A closure in a generic modifier may make any view.
    return isOwn ? storedViews(in: type, allowsClosures: !"\(type)".contains("<")) : [bodyType(of: modifier)]
  }

  private static func storedViews(in type: Any.Type, allowsClosures: Bool) -> [Any.Type]? {
    var views: [Any.Type] = []
    for field: StoredField in StoredField.all(in: type) {
      if field.type is any View.Type {
        views.append(field.type)
      } else if "\(field.type)".contains("->") {
        guard allowsClosures else { return nil }
      } else if TypeKind(of: field.type) == .structure || TypeKind(of: field.type) == .tuple {
        guard let inner: [Any.Type] = storedViews(in: field.type, allowsClosures: allowsClosures) else { return nil }
        views += inner
      }
    }
    return views
  }

  private static func bodyType<Content: View>(of type: Content.Type) -> Any.Type { Content.Body.self }
  private static func bodyType<Modifier: ViewModifier>(of type: Modifier.Type) -> Any.Type { Modifier.Body.self }
}

/// A modifier that may forbid something of a row.
protocol RestrictingModifier {}

/// One of Trellis's own views that is plain if its parts are.
protocol PlainContainer {
  static var partTypes: [Any.Type] { get }
}

/// One that has no parts.
protocol PlainLeaf: PlainContainer {}

extension PlainLeaf {
  static var partTypes: [Any.Type] { [] }
}

extension Text: PlainLeaf {}
extension Image: PlainLeaf {}
extension Color: PlainLeaf {}
extension Spacer: PlainLeaf {}
extension Divider: PlainLeaf {}
extension EmptyView: PlainLeaf {}
extension _ViewModifier_Content: PlainLeaf {}

extension HStack: PlainContainer {
  static var partTypes: [Any.Type] { [Content.self] }
}

extension VStack: PlainContainer {
  static var partTypes: [Any.Type] { [Content.self] }
}

extension ZStack: PlainContainer {
  static var partTypes: [Any.Type] { [Content.self] }
}

extension Group: PlainContainer {
  static var partTypes: [Any.Type] { [Content.self] }
}

extension Optional: PlainContainer {
  static var partTypes: [Any.Type] { [Wrapped.self] }
}

extension _ConditionalContent: PlainContainer {
  static var partTypes: [Any.Type] { [TrueContent.self, FalseContent.self] }
}

extension ModifiedContent: PlainContainer {
  static var partTypes: [Any.Type] { [Content.self, Modifier.self] }
}

extension TupleView: PlainContainer {
  static var partTypes: [Any.Type] {
    TypeKind(of: T.self) == .tuple ? StoredField.all(in: T.self).map(\.type) : [T.self]
  }
}
