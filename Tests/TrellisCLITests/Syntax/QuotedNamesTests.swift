import Testing

@testable import TrellisCLI

struct QuotedNamesTests {
  @Test func everyKindOfLiteralCountsAndNothingElse() throws {
    let file: SourceFile = try .holding(
      ##"""
      // "comment.txt"
      let a = #"data/raw.txt"#; let b = "caf\u{E9}.txt"; let c = "\(load("inner.txt"))"; let d = /"regex.txt"/
      let e = url(forResource: "words",
        withExtension: "dic")
      let page = """
        <img src="logo.svg">
        """
      let f = ["a"]/code/["b"]
      """##)
    let names: QuotedNames = QuotedNames(in: [file])
    #expect(["data", "raw.txt", "café.txt", "inner.txt", "words.dic", "logo.svg"].filter { !names.contains($0) } == [])
    #expect(["comment.txt", "regex.txt", "code"].filter(names.contains) == [])
  }

  @Test func onlyARealInterpolationMakesABeginning() throws {
    let names: QuotedNames = QuotedNames(in: [try .holding(##"_ = #"scene\#(1)"#; _ = #"token\(1)"#"##)])
    #expect(["scene1.txt", "token1.txt"].filter(names.beginsLike) == ["scene1.txt"])
  }
}
