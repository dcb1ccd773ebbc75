import Foundation
import Testing

@testable import TrellisCLI

struct BuildSettingsTests {
  private func settings(_ text: String, others: [String: String] = [:]) throws -> BuildSettings {
    let sketch: Sketch = try Sketch(others.merging(["A.xcconfig": text]) { $1 })
    return try BuildSettings(
      ConfigurationFile(sketch.folder.appending(path: "A.xcconfig")).assignments,
      facts: ["sdk": "iphoneos", "config": "Release", "arch": "arm64"])
  }

  @Test(arguments: [
    ("X = a\nX = $(inherited) b\nX = ${X} c", "a b c"),
    ("X = $(URL_$(KIND))\nKIND = live\nURL_live = https:/$()/a.example // the real one", "https://a.example"),
    ("X = $(Y)\nY = first\nY = last", "last"),
    ("X = $(Y:lower:rfc1034identifier).$(Z:default=none)\nY = My App", "my-app.none"),
    ("X = a\nX[sdk=macosx*] = b\nX[sdk=iphoneos*][arch=*] = $(inherited) c\nX[config=Debug] = d", "a c"),
    ("X[sdk=iphone*,config=Release] = both", "both"),
    ("X = a \\\n  b;", "a b"),
    ("\u{FEFF}// A comment\r\n\r\n\tX\t=\ta\t\r\n", "a"),
    ("X = $(MISSING)a $Y $5 $(open\nY = b", "a b $5 $(open"),
    ("X = a$(Y)\nY = b$(X)", "ab"),
  ])
  func aValueIsWorkedOutAsInXcode(text: String, expected: String) throws {
    #expect(try settings(text)["X"] == expected)
  }

  @Test func anIncludedFileIsWeakerThanWhatFollows() throws {
    let text: String = "#include \"inner/b.xcconfig\"\n#include? \"Secrets.xcconfig\"\nX = $(inherited) a"
    let others: [String: String] = [
      "inner/B.xcconfig": "#include \"../C.xcconfig\"\nX = $(X) b", "C.xcconfig": "X = c",
    ]
    #expect(try settings(text, others: others)["X"] == "c b a")
  }

  @Test func aListKeepsItsQuotedWordsWhole() throws {
    #expect(try settings(#"X = "Preview Content" -D'A' b\ c"#).list("X") == ["Preview Content", "-DA", "b c"])
  }

  @Test func aFileThatMakesNoSenseIsRefusedWithItsCause() {
    #expect(failure { try settings("X = a\n<<<<<<< ours") }.contains("A.xcconfig:2"))
    #expect(failure { try settings("#include \"A.xcconfig\"") }.hasSuffix("A.xcconfig includes itself."))
    let doubling: String = (0..<60).map { "X\($0) = $(X\($0 + 1))$(X\($0 + 1))\n" }.joined()
    #expect(failure { try settings(doubling) }.contains("too many variables"))
  }
}
