import Foundation

@testable import TrellisCLI

extension Sketch {
  /// Draws a PNG of one colour.
  @discardableResult
  func picture(_ path: String, side: Int, height: Int? = nil, color: String = "red") throws -> URL {
    let file: URL = try folder.appending(path: path).makingFolder()
    try Tool.withScratch { scratch in
      let size: String = "width='\(side)' height='\(height ?? side)'"
      let svg: String = "<svg xmlns='http://www.w3.org/2000/svg' \(size)><rect \(size) fill='\(color)'/></svg>"
      try scratch.appending(path: "a.svg").update(with: svg)
      try Tool.output(of: ["rsvg-convert", "a.svg", "-o", file.path], in: scratch)
    }
    return file
  }

  /// Runs a script in the folder, and returns what it prints.
  @discardableResult
  func shell(_ script: String) throws -> String { try Tool.output(of: ["sh", "-ec", script], in: folder) }
}

extension BundleInfo {
  /// - Parameter keys: The inside of a property list in the old text format.
  init(keys: String) throws {
    try self.init(file: Sketch(["Info.plist": "{\(keys)}"]).folder.appending(path: "Info.plist"))
  }
}

extension Listing {
  init(_ values: [String: String], id: String = "org.example.Seeds") throws {
    try self.init(BundleInfo(values: values), id: id, program: "Seeds")
  }
}
