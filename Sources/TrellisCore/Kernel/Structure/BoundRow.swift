import TrellisGraph

/// A call of the closure of a `ForEach` over bindings, which need not be made again while it is the same.
class BoundRow<Content>: SelfComparing {
  func isSame(as other: BoundRow<Content>) -> Bool { preconditionFailure("Abstract.") }

  /// Returns the call, with a binding that ignores the other elements.
  @MainActor
  func narrowed(storage: inout AnyObject?, at site: PropertySite) -> () -> Content { preconditionFailure("Abstract.") }
}

final class BoundElement<Value, Content>: BoundRow<Content> {
  /// A closure is compared by its address, so one that captures anything differs each time that it is made.
  private struct Call {
    let content: (Binding<Value>) -> Content
    let value: Exact<Value>
    let binding: Binding<Value>
  }

  private let call: Call

  init(_ binding: Binding<Value>, value: Value, content: @escaping (Binding<Value>) -> Content) {
    call = Call(content: content, value: Exact(value), binding: binding)
  }

  override func isSame(as other: BoundRow<Content>) -> Bool {
    (other as? BoundElement).map { ComparisonPlan.areSame(call, $0.call) } ?? false
  }

  override func narrowed(storage: inout AnyObject?, at site: PropertySite) -> () -> Content {
    var binding: Binding<Value> = call.binding
    binding.narrow(storage: &storage, isExact: true, at: site)
    return { [call, binding] in call.content(binding) }
  }
}
