import Foundation
import UniformTypeIdentifiers

/// Follows a drag over a view, and takes the drop.
@MainActor @preconcurrency
public protocol DropDelegate {
  /// Returns whether the view wants this drag at all. By default it does.
  func validateDrop(info: DropInfo) -> Bool
  /// Takes the drop, and returns whether it could.
  func performDrop(info: DropInfo) -> Bool
  /// Called when the drag comes over the view.
  func dropEntered(info: DropInfo)
  /// Called as the drag moves over the view. `.cancel` and `.forbidden` refuse a drop there.
  func dropUpdated(info: DropInfo) -> DropProposal?
  /// Called when the drag leaves the view, or ends over it with no drop.
  func dropExited(info: DropInfo)
}

extension DropDelegate {
  public func validateDrop(info: DropInfo) -> Bool { true }
  public func dropEntered(info: DropInfo) {}
  public func dropUpdated(info: DropInfo) -> DropProposal? { nil }
  public func dropExited(info: DropInfo) {}
}

/// A drag, as a view under it sees it.
public struct DropInfo {
  /// Where the pointer is in the view.
  public let location: CGPoint
  let providers: [NSItemProvider]
  /// Reports an item that could not be read.
  let fail: @MainActor (any Error) -> Void

  /// Returns whether an item comes in any of some types.
  public func hasItemsConforming(to contentTypes: [UTType]) -> Bool { !itemProviders(for: contentTypes).isEmpty }
  /// Returns the items that come in any of some types.
  public func itemProviders(for contentTypes: [UTType]) -> [NSItemProvider] {
    providers.filter { $0.suits(contentTypes) }
  }

  /// Returns whether the item comes in any of the types with some identifiers.
  @_disfavoredOverload
  public func hasItemsConforming(to types: [String]) -> Bool { hasItemsConforming(to: types.contentTypes) }
  /// Returns the item, if it comes in any of the types with some identifiers.
  @_disfavoredOverload
  public func itemProviders(for types: [String]) -> [NSItemProvider] { itemProviders(for: types.contentTypes) }
}

/// What a drop would do.
public enum DropOperation: Hashable, Sendable {
  case cancel, forbidden, copy, move
}

/// A delegate's answer to a drag.
public struct DropProposal: Sendable {
  public let operation: DropOperation

  /// Creates a proposal.
  public init(operation: DropOperation) {
    self.operation = operation
  }
}

extension [String] {
  var contentTypes: [UTType] { map { UTType(importedAs: $0) } }
}
