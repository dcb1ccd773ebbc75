/// `dump` shows a model's attributes, and does not go on to its context and every model in that.
extension _ModelState: CustomReflectable {
  public var customMirror: Mirror {
    let attributes: [Mirror.Child] = zip(modelClass?.properties ?? [], slots).compactMap { property, slot in
      if case .value(let value) = slot { (property.name, value) } else { nil }
    }
    return Mirror(self, children: attributes)
  }
}
