import Foundation

/// One batch of writes, while it is being shown.
@MainActor
final class Change {
  /// A move of an element within its parent.
  struct Move {
    let distance: Planar
    let animation: Animation?
  }

  let transaction: Transaction
  /// What was built by this change has no earlier look to move from.
  var firstNewIdentity: Int
  /// False while nothing could be animated, which spares each changed value a search of its scopes.
  private(set) var mayAnimate: Bool
  /// The scopes whose values have changed.
  private(set) var scopes: [TransactionScope] = []
  /// For scopes and transitions, which undo the moves of their ancestors.
  var moves: [ObjectIdentifier: [Move]] = [:]
  var resolved: [ObjectIdentifier: (scope: TransactionScope, transaction: Transaction)] = [:]
  var turnovers: [Turnover] = []

  init(_ transaction: Transaction, firstNewIdentity: Int, mayAnimate: Bool) {
    self.transaction = transaction
    self.firstNewIdentity = firstNewIdentity
    self.mayAnimate = mayAnimate
  }

  func add(_ scope: TransactionScope) {
    scopes.append(scope)
    mayAnimate = true
  }

  /// Lets the stages of transitions animate, which are new and have a first look already.
  func openStages() {
    (mayAnimate, firstNewIdentity) = (true, .max)
  }

  func transaction(in scope: TransactionScope?) -> Transaction { scope?.transaction(in: self) ?? transaction }
}

/// A position or a size, as a vector.
struct Planar: VectorArithmetic {
  var x: CGFloat
  var y: CGFloat

  static var zero: Planar { Planar(x: 0, y: 0) }
  var magnitudeSquared: Double { x * x + y * y }

  static func + (lhs: Planar, rhs: Planar) -> Planar { Planar(x: lhs.x + rhs.x, y: lhs.y + rhs.y) }
  static func - (lhs: Planar, rhs: Planar) -> Planar { Planar(x: lhs.x - rhs.x, y: lhs.y - rhs.y) }

  mutating func scale(by rhs: Double) {
    (x, y) = (x * rhs, y * rhs)
  }
}
