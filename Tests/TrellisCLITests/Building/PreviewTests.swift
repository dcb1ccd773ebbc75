import Foundation
import Testing

extension AppCommandTests {
  /// The macro and the command each work out a preview's symbol, so it links only if they agree.
  @Test func eachPreviewThatIsCompiledIsDrawn() throws {
    let lines: [String] = [
      "\u{FEFF}#Preview { Text(\"é first\") }; #Preview(\"Named\", body: { Text(\"second\") })",
      "import SwiftUI",
      "import UIKit",
      "// #Preview { Text(\"comment\") }",
      "#Preview { do { _ = try Data(contentsOf: URL(filePath: \"/\")); return Color.red } catch { return Text(\"caught\") } }",
      "#if canImport(UIKit) && swift(<6)",
      "  @available(iOS 17, *) #Preview {",
      "    @Previewable @State var word: String =",
      "      \"}\".contains(/[}\"]/) ? \"third\" : \"\"",
      "    Text(word)",
      "  }",
      "#else",
      "  #Preview { Text(\"skipped\") }",
      "#endif",
      "enum Outer { struct Old: PreviewProvider { static var previews: some View { Text(\"fifth\") } } }",
    ]
    try trellis.write(lines.joined(separator: "\r\n"), to: "p/Bed view.swift")
    try trellis.write("struct Holder { #Preview { Text(\"fourth\") } }", to: "p/Über.swift")
    let drawn: Installation.Outcome = try trellis.run("snapshot", "p", "-o", "p.txt")
    #expect(
      drawn.lines == [
        "p-Bed_view.txt", "p-Bed_view-2.txt", "p-Bed_view-3.txt", "p-Bed_view-4.txt", "p-Über.txt", "p-Outer.Old.txt",
      ],
      "\(drawn.errors)")
    let texts: [String] = try drawn.lines.map { try trellis.read($0).trimmingCharacters(in: .whitespacesAndNewlines) }
    #expect(texts == ["é first", "second", "caught", "third", "fourth", "fifth"])
  }
}
