import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct ControlMotionTests {
  private let isOn: Box<Bool> = Box(false)

  @Test(arguments: 0..<5, [false, true])
  func controlsMoveUnlessMotionIsReduced(kind: Int, isReduced: Bool) {
    func make() -> TestHost {
      show {
        switch kind {
        case 0: Toggle("", isOn: isOn.binding).toggleStyle(.switch)
        case 1: Text("root").sheet(isPresented: isOn.binding) { Text("sheet") }
        case 2: Text("root").alert("Title", isPresented: isOn.binding) {}
        case 3: Text("root").fullScreenCover(isPresented: isOn.binding) { Text("cover") }
        default: NavigationStack { Text("root").navigationDestination(isPresented: isOn.binding) { Text("page") } }
        }
      }
    }
    let host: TestHost = make()
    (host.animatesControls, host.reducesMotion) = (true, isReduced)
    for value in [true, false] {
      isOn.value = value
      host.advance(by: .milliseconds(80))
      #expect(host.isAnimating == !isReduced && (host.picture == make().picture) == isReduced)
      host.advance(by: .milliseconds(80))
      #expect(!host.isAnimating && host.picture == make().picture && host.diagnostics.isEmpty)
    }
  }

  @Test(arguments: themes, [false, true])
  func progressOfUnknownLengthMovesWhileItIsShown(theme: TestHost.Theme, isLinear: Bool) {
    let host: TestHost = show(theme) {
      Group { if isLinear { ProgressView().progressViewStyle(.linear) } else { ProgressView() } }.covered(isOn.value)
    }
    host.animatesControls = true
    let first: [DisplayItem.Content] = host.looks
    host.advance(by: .milliseconds(250))
    #expect(host.looks != first)
    isOn.value = true
    for _ in 0..<2 { host.advance(by: .milliseconds(250)) }
    #expect(!host.isAnimating && host.lastUpdate.attributesVisited == 0)
  }
}

extension TestHost {
  /// All that is drawn, without the numbers that differ from host to host.
  fileprivate var picture: String {
    String(describing: viewGraph.displayList.items()).replacing(/(identity|version): \d+/, with: "")
  }
}
