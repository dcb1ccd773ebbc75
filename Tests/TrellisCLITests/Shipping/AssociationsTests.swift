import Foundation
import Testing

@testable import TrellisCLI

struct AssociationsTests {
  static let keys: String = """
    CFBundleURLTypes = ({CFBundleURLSchemes = (Seeds, "no;good");});
    CFBundleDocumentTypes = (
      {LSItemContentTypes = (org.example.bed, public.comma-separated-values-text, org.example.route);},
      {LSItemContentTypes = (org.example.album, public.data);},
      {CFBundleTypeName = Plan; CFBundleTypeExtensions = (SeedPlan, "*"); CFBundleTypeMIMETypes = ("application/x-plan");},
      {LSItemContentTypes = (public.png); LSHandlerRank = None;}
    );
    UTExportedTypeDeclarations = (
      {UTTypeIdentifier = org.example.bed; UTTypeDescription = "Beds <&> rows"; UTTypeConformsTo = (public.json);
        UTTypeTagSpecification = {public.filename-extension = (seedbed); public.mime-type = "application/json";};},
      {UTTypeIdentifier = org.example.album; UTTypeConformsTo = (com.apple.package);
        UTTypeTagSpecification = {public.filename-extension = seedalbum;};}
    );
    UTImportedTypeDeclarations = (
      {UTTypeIdentifier = org.example.route; UTTypeTagSpecification = {public.filename-extension = GPX;};}
    );
    """

  @Test func typesAndSchemesComeFromTheInfo() throws {
    let associations: Associations = try Associations(BundleInfo(keys: Self.keys))
    #expect(
      associations.opened == [
        "application/x-org-example-bed", "text/csv", "application/gpx+xml", "application/x-plan",
        "x-scheme-handler/seeds",
      ])
    #expect(
      associations.leftOut == [
        "the document type \"org.example.album\", which is a folder",
        "the document type \"public.data\", which has no extension", "the URL scheme \"no;good\", which is not valid",
      ])
  }

  @Test func theDesktopsDatabaseLearnsOnlyTheNewExtensions() throws {
    let definitions: String = try #require(try Associations(BundleInfo(keys: Self.keys)).definitions)
    let sketch: Sketch = try Sketch(["mime/packages/a.xml": definitions])
    try sketch.shell("update-mime-database mime")
    #expect(
      try sketch.shell("grep -v '^#' mime/globs | sort")
        == "application/x-org-example-bed:*.seedbed\napplication/x-plan:*.seedplan")
    #expect(try sketch.shell("cat mime/subclasses") == "application/x-org-example-bed application/json")
    #expect(try Associations(BundleInfo()).definitions == nil)
  }

  @Test func everyCommonTypeIsOneThatTheDesktopKnows() throws {
    #expect(try Set(MediaTypes.byIdentifier.values.joined()).subtracting(MediaTypes().names) == [])
  }
}
