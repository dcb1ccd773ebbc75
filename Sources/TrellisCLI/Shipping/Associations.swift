import Foundation

/// The kinds of file and of URL that an app opens, as its Info.plist declares them.
struct Associations {
  /// A type that the desktop must be taught.
  struct NewType: Equatable {
    let name: String
    let comment: String
    let parents: [String]
    let extensions: [String]
  }

  /// Media types, with each URL scheme as `x-scheme-handler/…`.
  private(set) var opened: [String] = []
  private(set) var newTypes: [NewType] = []
  /// What the desktop has no way to express.
  private(set) var leftOut: [String] = []

  init(_ info: BundleInfo) throws {
    let documents: [Tree] = info["CFBundleDocumentTypes"].items.filter {
      $0["LSHandlerRank"].string != "None" && $0["CFBundleTypeRole"].string != "None"
    }
    if !documents.isEmpty {
      let declared: [Tree] = info["UTExportedTypeDeclarations"].items + info["UTImportedTypeDeclarations"].items
      let known: MediaTypes = try MediaTypes()
      for document in documents { add(document, declared: declared, known: known) }
    }
    for scheme in info["CFBundleURLTypes"].items.flatMap({ $0["CFBundleURLSchemes"].strings }) {
      if scheme.wholeMatch(of: /[A-Za-z][A-Za-z0-9.+-]*/.matchingSemantics(.unicodeScalar)) == nil {
        leftOut.append("the URL scheme \(scheme.debugDescription), which is not valid")
      } else {
        opened.append("x-scheme-handler/" + scheme.lowercased())
      }
    }
    opened = opened.distinct
  }

  /// The file for the shared MIME database, or `nil` if there is nothing to teach it.
  var definitions: String? {
    guard !newTypes.isEmpty else { return nil }
    let lines: [String] = newTypes.flatMap { type -> [String] in
      ["  <mime-type type=\"\(type.name)\">", "    <comment>\(type.comment.asXML)</comment>"]
        + type.parents.map { "    <sub-class-of type=\"\($0)\"/>" }
        + type.extensions.map { "    <glob pattern=\"*.\($0.asXML)\"/>" } + ["  </mime-type>"]
    }
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
      \(lines.joined(separator: "\n"))
      </mime-info>

      """
  }

  private mutating func add(_ document: Tree, declared: [Tree], known: MediaTypes) {
    let title: String? = document["CFBundleTypeName"].string
    let identifiers: [String] = document["LSItemContentTypes"].strings
    // As on a Mac, the older keys count only without the newer.
    if identifiers.isEmpty {
      let extensions: [String] = document["CFBundleTypeExtensions"].strings
      add(
        extensions.first ?? title ?? "", comment: title, names: document["CFBundleTypeMIMETypes"].strings,
        extensions: extensions, parents: document["LSTypeIsPackage"].isTrue ? ["com.apple.package"] : [], known: known)
    }
    for identifier in identifiers {
      if let names: [String] = MediaTypes.byIdentifier[identifier.lowercased()] {
        opened += names
        continue
      }
      let type: Tree =
        declared.first { $0["UTTypeIdentifier"].string?.lowercased() == identifier.lowercased() } ?? Tree(nil)
      let tags: Tree = type["UTTypeTagSpecification"]
      add(
        identifier, comment: type["UTTypeDescription"].string ?? title, names: tags["public.mime-type"].strings,
        extensions: tags["public.filename-extension"].strings, parents: type["UTTypeConformsTo"].strings, known: known)
    }
  }

  /// - Parameter label: The type's identifier, or whatever else names it.
  private mutating func add(
    _ label: String, comment: String?, names: [String], extensions: [String], parents: [String], known: MediaTypes
  ) {
    guard !parents.contains(where: ["com.apple.package", "com.apple.bundle", "public.directory"].contains) else {
      return leftOut.append("the document type \(label.debugDescription), which is a folder")
    }
    let names: [String] = names.map { $0.lowercased() }.filter(Self.isMediaType)
    let extensions: [String] = extensions.map { String($0.lowercased().trimmingPrefix(".")) }.filter(Self.isExtension)
    // An extension that the desktop knows keeps its type, or every other app would lose those files.
    let unknown: [String] = extensions.filter { known.byExtension[$0] == nil }.distinct
    var all: [String] = extensions.flatMap { known.byExtension[$0] ?? [] }
    if !unknown.isEmpty {
      let made: String = "application/x-" + (label.asSlug.isEmpty ? label.digest : label.asSlug)
      let name: String = names.first { !known.names.contains($0) } ?? made
      let kinds: [String] = parents.compactMap { MediaTypes.byIdentifier[$0] }.filter { $0.count == 1 }.map { $0[0] }
      let text: String = comment?.asOneLine ?? ""
      let type: NewType = NewType(
        name: name, comment: text.isEmpty ? label.asOneLine : text,
        parents: (kinds + names.filter(known.names.contains)).distinct, extensions: unknown)
      if !newTypes.contains(type) { newTypes.append(type) }
      all.insert(name, at: 0)
    }
    if all.isEmpty { all = names }
    if all.isEmpty { leftOut.append("the document type \(label.debugDescription), which has no extension") }
    opened += all
  }

  private static func isMediaType(_ text: String) -> Bool {
    let form: Regex<Substring> = /(?:application|audio|font|image|model|text|video)\/[a-z0-9][a-z0-9._+-]*/
    return text.wholeMatch(of: form.matchingSemantics(.unicodeScalar)) != nil
  }

  /// It must not be a pattern itself, and the database has `:` between its fields.
  private static func isExtension(_ text: String) -> Bool {
    !text.isEmpty && text == text.asOneLine && !text.unicodeScalars.contains(where: "*?[]/\\:".unicodeScalars.contains)
  }
}
