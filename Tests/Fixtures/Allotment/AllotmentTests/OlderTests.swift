import TrellisTesting
import XCTest

@testable import Allotment

@MainActor
final class OlderTests: XCTestCase {
  func testABedStartsEmpty() {
    XCTAssertTrue(TestHost(BedView()).texts.contains("Leeks 0"))
  }

  func testThatFails() throws {
    XCTAssertEqual(Bed.crop, "<Beans>")
  }
}
