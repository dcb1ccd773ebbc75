extension Property {
  /// The property that `@Relationship(inverse:)` names, if it is a relationship that leads back here.
  var statedInverse: Property? {
    guard let keyPath: AnyKeyPath = declaration.relationship?.inverseKeyPath,
      let other: Property = target?.property(at: keyPath), let back: _ModelClass = other.target,
      owner.isKind(of: back) || back.isKind(of: owner)
    else { return nil }
    return other
  }

  /// Two relationships are inverses if each chooses the other.
  func findInverse() -> Property? {
    guard let other: Property = choice, other.choice === self else { return nil }
    return other
  }

  private var choice: Property? { statedInverse ?? claimant ?? inferredInverse }

  /// The first relationship that names this one as its inverse.
  private var claimant: Property? {
    target?.relationships.first { $0.statedInverse === self }
  }

  /// The one relationship that can be meant.
  private var inferredInverse: Property? {
    guard let target, canBeInferred else { return nil }
    let candidates: [Property] = target.relationships.filter { other in
      // Two of one shape in one class, such as a manager and a mentor, more likely have nothing to do with each other.
      other.target === owner && other.owner === target && other.canBeInferred
        && (target !== owner || other.isToMany != isToMany)
    }
    // A player's team goes with the team's players, and not with its captain.
    let likeliest: [Property] = candidates.count > 1 ? candidates.filter { $0.isToMany != isToMany } : candidates
    return likeliest.count == 1 ? likeliest[0] : nil
  }

  /// Keeping two sides in step may have to empty one of them.
  private var canBeInferred: Bool { (isToMany || isOptional) && statedInverse == nil && claimant == nil }
}
