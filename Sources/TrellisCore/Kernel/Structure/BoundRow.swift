import TrellisGraph

/// A call of the closure of a `ForEach` over bindings, which need not be made again while it is the same.
class BoundRow<Content>: SelfComparing {
  func isSame(as other: BoundRow<Content>) -> Bool { preconditionFailure("Abstract.") }

  /// Returns the call, with a binding that ignores the other elements.
  @MainActor
  func narrowed(storage: inout AnyObject?, at site: PropertySite) -> () -> Content { preconditionFailure("Abstract.") }
}

final class BoundElement<Value, Content>: BoundRow<Content> {
  private struct Closure {
    let call: (Binding<Value>) -> Content
  }

  private let content: Closure
  private let value: Exact<Value>
  private let binding: Binding<Value>

  init(_ binding: Binding<Value>, value: Value, content: @escaping (Binding<Value>) -> Content) {
    self.content = Closure(call: content)
    self.value = Exact(value)
    self.binding = binding
  }

  override func isSame(as other: BoundRow<Content>) -> Bool {
    // Whatever a closure captures may have changed, even an object that is still the same one.
    guard let code: UInt = addressIfCapturingNothing(content), let other = other as? BoundElement else { return false }
    return code == addressIfCapturingNothing(other.content) && value.isSame(as: other.value)
      && binding.isSame(as: other.binding)
  }

  override func narrowed(storage: inout AnyObject?, at site: PropertySite) -> () -> Content {
    var binding: Binding<Value> = binding
    binding.narrow(storage: &storage, isExact: true, at: site)
    return { [content, binding] in content.call(binding) }
  }
}
