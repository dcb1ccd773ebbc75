/// A handle to something that keeps an attribute current and reports its changes.
///
/// Dropping the handle does not stop it. It ends when cancelled, or when its subgraph or its attribute is freed.
public struct Watcher: Hashable {
  @usableFromInline let base: AnyAttribute

  @inlinable
  init(_ node: Node) {
    base = AnyAttribute(node)
  }

  /// Whether the watcher has yet to end.
  package var isAlive: Bool { base.isAlive }

  /// Stops watching and releases the handler. Calling it again does nothing.
  public func cancel() {
    if isAlive { base.node.engine.free(base.node) }
  }
}

@usableFromInline
struct WatcherBody<Watched>: NodeBody {
  @usableFromInline typealias Value = Void

  @usableFromInline let source: Attribute<Watched>
  @usableFromInline let handler: (Watched) -> Void

  @inlinable
  init(source: Attribute<Watched>, handler: @escaping (Watched) -> Void) {
    self.source = source
    self.handler = handler
  }

  @inlinable
  static func run(_ node: Node) -> Bool {
    // Copies, since the handler may free the watcher or its source.
    let body: WatcherBody = node.body(Self.self).record
    let value: Watched = body.source.base.node.value(Watched.self).record
    body.handler(value)
    return false
  }

  @usableFromInline
  static func describe(_ node: Node) -> String {
    let source: Attribute<Watched> = node.body(Self.self).record.source
    return "watcher of \(source.isAlive ? source.name : "a freed attribute")"
  }
}

extension AttributeScope {
  /// Calls `handler` with the value of `attribute` now, and again after each write or batch that changes it.
  ///
  /// Inside a batch or a rule, the first call waits until that ends. The handler runs outside any rule, and may write.
  @inlinable @discardableResult
  public func watch<Value>(
    _ attribute: Attribute<Value>, name: String? = nil, _ handler: @escaping (Value) -> Void
  ) -> Watcher {
    let body: WatcherBody<Value> = WatcherBody(source: attribute, handler: handler)
    let watcher: Watcher = Watcher(storage.makeNode(body, flags: .watcher, name: name, comparison: .automatic))
    watcher.base.node.engine.startWatcher(watcher.base.node, on: attribute.base)
    return watcher
  }
}
