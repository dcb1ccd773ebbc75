/// A group of attributes that are freed together.
///
/// A subgraph is a handle: dropping it frees nothing. It lasts until it, or one that contains it, is invalidated.
public struct Subgraph: AttributeScope, Hashable {
  @usableFromInline let address: Address<RegionRecord>
  @usableFromInline let generation: UInt32

  init(_ region: Region) {
    address = Address(region)
    generation = region.record.generation
  }

  @_transparent @usableFromInline var region: Region { address.ref }

  /// The subgraph itself.
  @inlinable public var storage: Subgraph { self }

  /// Whether the subgraph has yet to be freed.
  @inlinable package var isAlive: Bool { region.slotGeneration == generation }

  /// Frees the subgraph's attributes, their rules and values, and the subgraphs inside it.
  ///
  /// Attributes elsewhere that read the freed ones run again when next read. It is safe to call this from a rule, even
  /// one in this subgraph, and calling it again does nothing.
  public func invalidate() {
    guard isAlive else { return }
    let engine: Engine = region.record.engine
    guard region != engine.record.root else { Misuse.stop("A graph's own storage is freed by releasing the graph.") }
    engine.free(region)
  }

  /// Calls `handler` when the subgraph has been freed, by which time its attributes cannot be read.
  public func onInvalidate(_ handler: @escaping () -> Void) {
    _ = checkedEngine()
    region.details.invalidationHandlers.append(handler)
  }

  @inlinable @inline(__always)
  func checkedEngine() -> Engine {
    guard _fastPath(isAlive) else { Misuse.freedSubgraph() }
    return region.record.engine
  }
}

/// A graph or a subgraph: somewhere to make attributes.
public protocol AttributeScope {
  /// The subgraph that holds what is made here.
  var storage: Subgraph { get }
}

extension AttributeScope {
  /// Makes a subgraph inside this scope.
  ///
  /// - Parameters:
  ///   - name: What to call the subgraph in descriptions.
  ///   - owner: The attribute whose rule may free the subgraph; by default, the rule that is running. Barriers in the
  ///     subgraph wait for it, so that none runs in an update that frees it.
  public func subgraph(name: String? = nil, owner: AnyAttribute? = nil) -> Subgraph {
    let engine: Engine = storage.checkedEngine()
    if let owner, owner.checkedEngine() != engine {
      Misuse.stop("'\(owner.name)' cannot own a subgraph of a different graph. Two graphs cannot be mixed.")
    }
    let running: Node? = engine.runningNode.flatMap { $0.has(.dead) ? nil : $0 }
    let owner: AnyAttribute? = owner ?? running.map(AnyAttribute.init)
    let region: Region = engine.makeRegion(parent: storage.region, owner: owner)
    if let name { region.details.name = name }
    return Subgraph(region)
  }
}
