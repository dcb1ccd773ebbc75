import Foundation
import SwiftParser
import SwiftSyntax

/// An app playground: a package whose manifest imports AppleProductTypes, which only Apple's tools have.
///
/// SwiftPM is given a copy of the manifest without that module, in which the app is a plain executable.
struct Playground {
  /// The keys of an Info.plist, and the arguments of `.iOSApplication` that they come from.
  private static let keys: [String: String] = [
    "CFBundleName": "name", "CFBundleDisplayName": "name", "CFBundleIdentifier": "bundleIdentifier",
    "CFBundleShortVersionString": "displayVersion", "CFBundleVersion": "bundleVersion",
    "NSAccentColorName": "accentColor", "CFBundleIconName": "appIcon",
  ]

  private let folder: URL
  /// The copy lies at the manifest's own path under this, so that relative paths in it can be followed back.
  private let root: URL
  private let file: SourceFile

  /// Gives `nil` for any other package.
  init?(in folder: URL, copiedUnder root: URL) throws {
    let file: SourceFile = try SourceFile(folder.appending(path: "Package.swift"))
    guard file.contents.contains("AppleProductTypes".utf8), file.imports("AppleProductTypes") else { return nil }
    self.folder = folder
    self.root = root
    self.file = file
  }

  private var apps: [FunctionCallExprSyntax] {
    file.code.calls.filter { $0.calledExpression.lastName == "iOSApplication" }
  }

  var infoValues: [String: String] { Self.keys.compactMapValues(text) }
  var infoFile: URL? { text(of: "additionalInfoPlistContentFilePath").map { folder.appending(path: $0) } }

  /// The text, with each path in the copy led back to the user's folders.
  func originalPath(of text: String) -> String { text.replacing(root.path, with: "") }

  /// Returns the folder of the copy, whose lines are where the original's are.
  func writeCopy() throws -> URL {
    var changes: [(node: Syntax, text: String)] = apps.map { call in
      let kept: [String] = call.arguments.filter { ["name", "targets"].contains($0.label?.text) }.map {
        $0.with(\.trailingComma, nil).trimmedDescription
      }
      return (Syntax(call), ".executable(\(kept.joined(separator: ", ")))")
    }
    for token in file.tree.tokens(viewMode: .sourceAccurate)
    where token.text == "AppleProductTypes" && token.parent?.is(ImportPathComponentSyntax.self) == true {
      changes.append((Syntax(token), "PackageDescription"))
    }
    var bytes: [UInt8] = Array(file.contents)
    for (node, text) in changes.sorted(by: { $0.node.position > $1.node.position }) {
      let range: Range<Int> = node.trimmedRange.lowerBound.utf8Offset..<node.trimmedRange.upperBound.utf8Offset
      let lostLines: Int = bytes[range].count { $0 == UInt8(ascii: "\n") } - text.count { $0 == "\n" }
      bytes.replaceSubrange(range, with: (text + String(repeating: "\n", count: max(lostLines, 0))).utf8)
    }
    let copy: URL = root.appending(path: folder.path.dropFirst())
    try copy.appending(path: "Package.swift").update(with: String(decoding: bytes, as: UTF8.self))
    return copy
  }

  /// An argument that is a string, or a name in the asset catalog as in `.asset("Accent")`.
  private func text(of label: String) -> String? {
    let value: ExprSyntax? = apps.first?.arguments.first { $0.label?.text == label }?.expression
    let literal: ExprSyntax? = value?.as(FunctionCallExprSyntax.self)?.arguments.first?.expression ?? value
    return literal?.as(StringLiteralExprSyntax.self)?.representedLiteralValue
  }
}
