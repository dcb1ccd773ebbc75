import Testing
import UniformTypeIdentifiers

struct UTTypeTests {
  @Test func typesAreFoundAndConform() {
    #expect(UTType(filenameExtension: "JPG") == .jpeg && UTType(mimeType: "text/csv") == .commaSeparatedText)
    #expect(UTType("public.png") == .png && UTType("com.example.none") == nil && UTType(filenameExtension: "") == nil)
    #expect(UTType.swiftSource.supertypes == [.sourceCode, .plainText, .text, .data, .content, .item])
    #expect(UTType.png.conforms(to: .png) && !UTType.png.isSubtype(of: .png) && !UTType.folder.conforms(to: .data))
  }

  @Test func anUnknownExtensionGetsATypeThatAdmitsOnlyIt() throws {
    let type: UTType = try #require(UTType(filenameExtension: "gpx", conformingTo: .xml))
    #expect(type.isDynamic && type.preferredFilenameExtension == "gpx" && type.conforms(to: .text))
    #expect(["GPX", "xml", ""].map { type.admits(extension: $0, isFolder: false) } == [true, false, false])
  }

  @Test func anAppsOwnTypeAdmitsAnyFile() {
    let type: UTType = UTType(exportedAs: "com.example.garden", conformingTo: .json)
    #expect(type.conforms(to: .text) && type.preferredFilenameExtension == nil)
    #expect(type.admits(extension: "garden", isFolder: false) && !type.admits(extension: "", isFolder: true))
    #expect(UTType(importedAs: "net.daringfireball.markdown").preferredFilenameExtension == "md")
  }
}
