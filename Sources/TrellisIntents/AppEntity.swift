import SwiftUI

/// A fixed set of choices for a parameter.
public protocol AppEnum: TypeDisplayRepresentable, CustomLocalizedStringResourceConvertible, CaseIterable,
  RawRepresentable, Hashable, Sendable
{
  static var caseDisplayRepresentations: [Self: DisplayRepresentation] { get }
}

extension AppEnum {
  public var localizedStringResource: LocalizedStringResource {
    Self.caseDisplayRepresentations[self]?.title ?? LocalizedStringResource(stringLiteral: "\(rawValue)")
  }
}

/// One of an app's things, which a parameter can name.
public protocol AppEntity: TypeDisplayRepresentable, InstanceDisplayRepresentable, Identifiable, Sendable {
  associatedtype DefaultQuery: EntityQuery

  static var defaultQuery: DefaultQuery { get }
}

extension AppEntity {
  public typealias Property = EntityProperty
}

/// An entity that the system's search could find.
public protocol IndexedEntity: AppEntity {}

/// A value of an entity's that shortcuts could read.
public typealias EntityProperty = IntentParameter

/// A source of choices for a parameter.
public protocol DynamicOptionsProvider {}

extension DynamicOptionsProvider {
  public typealias Dependency = AppDependency
}

/// Finds entities by their ids.
public protocol EntityQuery: DynamicOptionsProvider, Sendable {
  associatedtype Entity: AppEntity

  init()

  func entities(for identifiers: [Entity.ID]) async throws -> [Entity]
  func suggestedEntities() async throws -> [Entity]
}

extension EntityQuery {
  public func suggestedEntities() async throws -> [Entity] { [] }
}

/// Finds entities by their names.
public protocol EntityStringQuery: EntityQuery {
  func entities(matching string: String) async throws -> [Entity]
}

/// Lists all the entities of a kind.
public protocol EnumerableEntityQuery: EntityQuery {
  func allEntities() async throws -> [Entity]
}

extension EnumerableEntityQuery {
  public func suggestedEntities() async throws -> [Entity] { try await allEntities() }
}
