import Foundation
import TrellisCore
import UniformTypeIdentifiers

// A view takes drops anywhere in its frame. Of several that want a drag, the innermost gets it.
extension View {
  /// Calls `action` with a value that is dropped on the view, and `isTargeted` as such a drag comes and goes.
  public func dropDestination<Item: Transferable>(
    for payloadType: Item.Type = Item.self, action: @escaping (_ items: [Item], _ location: CGPoint) -> Bool,
    isTargeted: @escaping (Bool) -> Void = { _ in }
  ) -> some View {
    let delegate: ClosureDelegate = .loading(payloadType, isTargeted: isTargeted, action: action)
    return dropRegion(DropHandler(accepts: { $0.canLoad(Item.self) }, delegate: delegate))
  }

  /// Calls `action` with a value that is dropped on the view while it is enabled.
  @_disfavoredOverload
  public func dropDestination<Item: Transferable>(
    for type: Item.Type = Item.self, isEnabled: Bool = true,
    action: @escaping (_ items: [Item], _ session: DropSession) -> Void
  ) -> some View {
    let delegate: ClosureDelegate = .loading(type) { _ in
    } action: { items, location in
      action(items, DropSession(location: location, itemsCount: items.count))
      return true
    }
    return dropRegion(DropHandler(accepts: { isEnabled && $0.canLoad(Item.self) }, delegate: delegate))
  }

  /// Has a delegate follow and take the drags of some types.
  public func onDrop(of supportedContentTypes: [UTType], delegate: any DropDelegate) -> some View {
    dropRegion(DropHandler(accepts: { $0.suits(supportedContentTypes) }, delegate: delegate))
  }

  /// Calls `action` with an item of some types that is dropped on the view, and with where.
  public func onDrop(
    of supportedContentTypes: [UTType], isTargeted: Binding<Bool>?,
    perform action: @escaping (_ providers: [NSItemProvider], _ location: CGPoint) -> Bool
  ) -> some View {
    let delegate: ClosureDelegate = ClosureDelegate(
      isTargeted: { isTargeted?.wrappedValue = $0 },
      perform: { action($0.itemProviders(for: supportedContentTypes), $0.location) })
    return onDrop(of: supportedContentTypes, delegate: delegate)
  }

  /// Calls `action` with an item of some types that is dropped on the view.
  public func onDrop(
    of supportedContentTypes: [UTType], isTargeted: Binding<Bool>?,
    perform action: @escaping (_ providers: [NSItemProvider]) -> Bool
  ) -> some View {
    onDrop(of: supportedContentTypes, isTargeted: isTargeted) { providers, _ in action(providers) }
  }

  /// Has a delegate follow and take the drags of the types with some identifiers.
  @_disfavoredOverload
  public func onDrop(of supportedTypes: [String], delegate: any DropDelegate) -> some View {
    onDrop(of: supportedTypes.contentTypes, delegate: delegate)
  }

  /// Calls `action` with an item that is dropped on the view, and with where. The types are given by identifier.
  @_disfavoredOverload
  public func onDrop(
    of supportedTypes: [String], isTargeted: Binding<Bool>?,
    perform action: @escaping (_ providers: [NSItemProvider], _ location: CGPoint) -> Bool
  ) -> some View {
    onDrop(of: supportedTypes.contentTypes, isTargeted: isTargeted, perform: action)
  }

  /// Calls `action` with an item that is dropped on the view. The types are given by identifier.
  @_disfavoredOverload
  public func onDrop(
    of supportedTypes: [String], isTargeted: Binding<Bool>?,
    perform action: @escaping (_ providers: [NSItemProvider]) -> Bool
  ) -> some View {
    onDrop(of: supportedTypes.contentTypes, isTargeted: isTargeted, perform: action)
  }
}

struct DropHandler: DropReceiver {
  let accepts: (NSItemProvider) -> Bool
  let delegate: any DropDelegate
}

private struct ClosureDelegate {
  let isTargeted: (Bool) -> Void
  let perform: @MainActor (DropInfo) -> Bool
}

extension ClosureDelegate: DropDelegate {
  func dropEntered(info: DropInfo) { isTargeted(true) }
  func dropExited(info: DropInfo) { isTargeted(false) }

  func performDrop(info: DropInfo) -> Bool {
    isTargeted(false)
    return perform(info)
  }
}

extension ClosureDelegate {
  @MainActor
  static func loading<Item: Transferable>(
    _ type: Item.Type, isTargeted: @escaping (Bool) -> Void, action: @escaping ([Item], CGPoint) -> Bool
  ) -> ClosureDelegate {
    ClosureDelegate(isTargeted: isTargeted) { info in
      // An item that has yet to be read counts as taken.
      var isTaken: Bool = true
      info.providers.load(Item.self) { result in
        do {
          isTaken = try action(result.get(), info.location)
        } catch {
          info.fail(error)
          isTaken = false
        }
      }
      return isTaken
    }
  }
}

/// A drop that has been made.
public struct DropSession: Sendable {
  /// From the top-left corner of the view that takes it.
  public let location: CGPoint
  public let itemsCount: Int
}
