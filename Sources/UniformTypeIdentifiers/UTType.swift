// Types of file under the name that existing source imports. This is not Apple's framework: see NOTICE.
import Foundation

/// A kind of file. No database is consulted: there are the common types, and those that an app makes.
public struct UTType: Sendable {
  /// The name of the type, such as `public.png`.
  public let identifier: String
  /// All the types that this one conforms to, directly or not.
  public let supertypes: Set<UTType>
  /// The type's media type, such as `image/png`.
  public let preferredMIMEType: String?
  /// In lower case, the usual one first.
  package let filenameExtensions: [String]

  init(_ identifier: String, _ parents: UTType..., extensions: [String] = [], mime: String? = nil) {
    self.init(identifier, parents: parents, extensions: extensions, mime: mime)
  }

  init(_ identifier: String, parents: [UTType], extensions: [String], mime: String?) {
    self.identifier = identifier
    supertypes = parents.reduce(Set(parents)) { $0.union($1.supertypes) }
    (filenameExtensions, preferredMIMEType) = (extensions, mime)
  }

  /// Finds a common type, or one that the app's Info.plist declares, by its identifier.
  public init?(_ identifier: String) {
    guard let found: UTType = Self.find(identifier, in: Self.known) ?? Self.find(identifier, in: Self.declared) else {
      return nil
    }
    self = found
  }

  static func find(_ identifier: String, in types: [UTType]) -> UTType? {
    types.first { $0.identifier.lowercased() == identifier.lowercased() }
  }

  /// Finds the type of the files with an extension, or else makes one up for them.
  public init?(filenameExtension: String, conformingTo supertype: UTType = .data) {
    let ending: String = filenameExtension.lowercased()
    guard !ending.isEmpty, !ending.contains(where: { $0 == "." || $0 == "/" }) else { return nil }
    self =
      (Self.known + Self.declared).first { $0.filenameExtensions.contains(ending) && $0.conforms(to: supertype) }
      ?? UTType("dyn.\(ending)", supertype, extensions: [ending])
  }

  /// Finds a common type by its media type.
  public init?(mimeType: String, conformingTo supertype: UTType = .data) {
    let known: UTType? = Self.known.first {
      $0.preferredMIMEType == mimeType.lowercased() && $0.conforms(to: supertype)
    }
    guard let known else { return nil }
    self = known
  }

  /// Creates a type of the app's own. It has an extension only if the app's Info.plist declares it.
  public init(exportedAs identifier: String, conformingTo parentType: UTType? = nil) {
    self =
      UTType(identifier)
      ?? UTType(identifier, parentType ?? .data)
  }

  /// Finds a common type, or else creates one as `init(exportedAs:conformingTo:)` does.
  public init(importedAs identifier: String, conformingTo parentType: UTType? = nil) {
    self.init(exportedAs: identifier, conformingTo: parentType)
  }

  /// The usual extension of the type's files, without the dot.
  public var preferredFilenameExtension: String? { filenameExtensions.first }
  /// Whether the type was made up for an unknown extension.
  public var isDynamic: Bool { identifier.hasPrefix("dyn.") }

  /// Returns whether this is the other type, or a kind of it.
  public func conforms(to type: UTType) -> Bool { self == type || isSubtype(of: type) }
  /// Returns whether this is a kind of the other type, and not that type itself.
  public func isSubtype(of type: UTType) -> Bool { supertypes.contains(type) }
  /// Returns whether the other type is a kind of this one, and not this type itself.
  public func isSupertype(of type: UTType) -> Bool { type.isSubtype(of: self) }

  package func addingExtensions(of others: [UTType]) -> UTType {
    UTType(
      identifier, parents: Array(supertypes),
      extensions: filenameExtensions + (filenameExtensions.isEmpty ? [] : others.flatMap(\.filenameExtensions)),
      mime: preferredMIMEType)
  }

  /// The extensions of the files that are of this type, or `nil` if a file's name cannot tell.
  package var admittedExtensions: [String]? {
    guard !admits(extension: "", isFolder: false) else { return nil }
    let all: [String] = (Self.known + Self.declared + [self]).flatMap(\.filenameExtensions)
    let others: Set<String> = Set(all).subtracting(filenameExtensions)
    return (filenameExtensions + others.sorted()).filter { admits(extension: $0, isFolder: false) }
  }

  package var isCommon: Bool { Self.known.contains(self) }

  /// Whether a file, or a folder, with an extension may be of this type.
  package func admits(extension ending: String, isFolder: Bool) -> Bool {
    if filenameExtensions.contains(ending.lowercased()) { return isFolder == conforms(to: .directory) }
    guard isDynamic || isCommon else {
      // An app's own type can be told only by an extension, and both it and the file may have none.
      return (filenameExtensions.isEmpty || ending.isEmpty && !isFolder) && isFolder == conforms(to: .directory)
    }
    return (isFolder ? .folder : UTType(filenameExtension: ending) ?? .data).conforms(to: self)
  }
}

extension UTType: Hashable, Identifiable, CustomStringConvertible {
  public static func == (first: UTType, second: UTType) -> Bool { first.identifier == second.identifier }
  public func hash(into hasher: inout Hasher) { hasher.combine(identifier) }

  public var id: String { identifier }
  public var description: String { identifier }
}
