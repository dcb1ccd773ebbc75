import Foundation
import Interposing
import Testing

@testable import TrellisSettings

/// Settings in a process whose Foundation is not as Trellis expects.
@Suite struct OtherFoundationTests {
  /// Has `MethodTable` fail at its last step.
  private static let unpatchable: String = "int mprotect(void) { return -1; }"

  private let scratch: Scratch
  private let fixture: Fixture

  init() throws {
    scratch = try Scratch()
    fixture = Fixture("SettingsFixture", environment: ["XDG_CONFIG_HOME": scratch.folder.path])
  }

  /// C that changes what reflection says of the field that holds a suite's name.
  private static func alteringSuiteField(_ statements: String) -> String {
    """
    SWIFT void *swift_reflectionMirror_recursiveChildMetadata(void *type, long index, struct Field *field) {
      REAL(swift_reflectionMirror_recursiveChildMetadata);
      void *result = real(type, index, field);
      if (strcmp(field->name, "suite") == 0) { \(statements) }
      return result;
    }
    """
  }

  @Test(arguments: ["-", "app"])
  func theWrappersLoadSaveAndAnnounceWithoutThePatch(domain: String) throws {
    #expect(try fixture.run(domain, "wrappers").output == "1 [1] 1 1\n")
    let unpatched: Fixture.Outcome = try fixture.run(domain, "wrappers", replacing: Self.unpatchable)
    #expect(unpatched.errors.contains("Direct calls of UserDefaults will not be saved or observed"))
    #expect(unpatched.output == "2 [1, 2] 2 1\n")
    #expect(try fixture.run(domain, "wrappers").output == "3 [1, 2, 3] 3 1\n")
  }

  @Test func aDirectCallIsNotSavedWithoutThePatch() throws {
    #expect(try fixture.run("app", "set", "name", "Ada", replacing: Self.unpatchable).succeeded)
    #expect(try scratch.file.read() == [:])
  }

  @Test func aSuiteIsFoundThoughItsFieldIsRenamed() throws {
    let renamed: String = Self.alteringSuiteField(#"field->name = "other"; field->free = 0;"#)
    let outcome: Fixture.Outcome = try fixture.run("app", "wrappers", replacing: renamed)
    #expect(outcome.errors == "")
    #expect(try scratch.file.read()["stored"] == .integer(1))
  }

  @Test func aSuiteWhoseNameCannotBeReadIsReportedAndLeavesTheStandardSettingsAlone() throws {
    let retyped: String = Self.alteringSuiteField("result = type;")
    let suite: Fixture.Outcome = try fixture.run("app", "wrappers", replacing: retyped)
    #expect(suite.output == "1 [1] 1 1\n")
    #expect(suite.errors.contains("Suites of settings will not be loaded or saved"))
    #expect(try scratch.file.read() == [:])
    #expect(try fixture.run("-", "wrappers", replacing: retyped).output == "1 [1] 2 1\n")
    #expect(try fixture.run("-", "wrappers").output == "2 [1, 2] 3 1\n")
  }
}
