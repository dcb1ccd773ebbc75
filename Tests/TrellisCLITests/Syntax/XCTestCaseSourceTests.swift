import Testing

@testable import TrellisCLI

struct XCTestCaseSourceTests {
  private func tests(in files: String...) throws -> [String] {
    XCTestCaseSource.all(in: try files.map { try .holding($0) }).flatMap { type in
      type.methods.map { "\(type.name)/\($0.name)\($0.isThrowing ? " throws" : "")" }
    }
  }

  @Test func onlyMethodsThatXCTestWouldRunAreFound() throws {
    let text: String = """
      final class Checks: XCTestCase {
        class Spy { func testOfTheSpy() {} }
        func testPlain() { func testLocal() {} }
        @MainActor func testOnLines()
          async throws
        {}
        func testThatRethrowsNothing() -> Void {}
        private func testPrivate() {}
        static func testStatic() {}
        class func testClass() {}
        func testWith(value: Int) {}
        func testValue() -> Int { 1 }
        #if os(iOS)
          func testOnAPhone() {}
        #else
          func testElsewhere() {}
        #endif
      }
      private extension Checks { func testHidden() {} }
      class Helper: Testable { func testOfAHelper() {} }
      func testAtTheTop() {}
      """
    let expected: [String] = ["testPlain", "testOnLines throws", "testThatRethrowsNothing", "testElsewhere"]
    #expect(try tests(in: text) == expected.map { "Checks/" + $0 })
  }

  @Test func aSuperclassAndAnExtensionCanBeInAnotherFile() throws {
    let found: [String] = try tests(
      in:
        "class Base: XCTest.XCTestCase { func testA() throws {}\nfunc testB() {} }\nextension Child { func testC() {} }",
      "class Child: Base { override func testA() {} }")
    #expect(found == ["Base/testA throws", "Base/testB", "Child/testC", "Child/testA", "Child/testB"])
  }

  @Test func classesThatInheritInACircleAreNoTests() throws {
    #expect(try tests(in: "class A: B { func testA() {} }\nclass B: A {}") == [])
  }
}
