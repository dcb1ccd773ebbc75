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
    let delegate: ClosureDelegate = ClosureDelegate(isTargeted: isTargeted) { info in
      do {
        return try action([info.provider.load(Item.self)], info.location)
      } catch {
        info.fail(error)
        return false
      }
    }
    return dropRegion(DropHandler(accepts: { $0.canLoad(Item.self) }, delegate: delegate))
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
      isTargeted: { isTargeted?.wrappedValue = $0 }, perform: { action([$0.provider], $0.location) })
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
