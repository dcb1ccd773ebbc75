import SwiftUI
import Testing
import TrellisKit
import TrellisTesting

@MainActor
struct HostingControllerTests {
  private struct Swatch: View {
    let width: CGFloat
    @State private var appearances: Int = 0

    var body: some View {
      Color(red: 1, green: 0, blue: 0).frame(width: width, height: CGFloat(4 * appearances))
        .onAppear { appearances += 1 }
    }
  }

  private final class Counting: UIHostingController<Swatch> {
    var loads: Int = 0

    override func viewDidLoad() { loads += 1 }
  }

  @Test func aHostedViewIsMeasuredAndKeepsItsState() {
    let controller: Counting = Counting(rootView: Swatch(width: 10))
    #expect(controller.loads == 0)
    #expect(controller.view.intrinsicContentSize == CGSize(width: 10, height: 4))
    controller.rootView = Swatch(width: 20)
    #expect(controller.sizeThatFits(in: CGSize(width: 99, height: 99)) == CGSize(width: 20, height: 4))
    #expect(controller.loads == 1)
  }

  @Test func whatAppearsOffscreenDisappearsToo() throws {
    var log: [String] = []
    let view: some View = Color.red.onAppear { log.append("in") }.onDisappear { log.append("out") }
    var controller: UIHostingController<AnyView>? = UIHostingController(rootView: AnyView(view))
    _ = controller?.sizeThatFits(in: CGSize(width: 9, height: 9))
    #expect(log == ["in"])
    controller = nil
    #expect(log == ["in", "out"])
    _ = try ImageRenderer(content: view).pngData()
    #expect(log == ["in", "out", "in", "out"])
  }

  @Test func aHostedViewIsDrawnOverItsBackground() throws {
    let view: UIView = UIHostingController(rootView: Swatch(width: 10)).view
    view.bounds = CGRect(x: 0, y: 0, width: 20, height: 8)
    view.backgroundColor = .blue
    let png: Data = UIGraphicsImageRenderer(size: CGSize(width: 40, height: 8)).pngData { _ in
      #expect(view.drawHierarchy(in: view.bounds.offsetBy(dx: 20, dy: 0), afterScreenUpdates: true))
    }
    let pixels: Pixels = try Pixels(png: png)
    // The scale is that of whichever host another test has open.
    let row: [UInt32] = [10, 22, 30].map { pixels[$0 * pixels.width / 40, pixels.height / 2] }
    #expect(row == [0, 0xFF00_00FF, 0xFFFF_0000])
    #expect(!view.drawHierarchy(in: view.bounds, afterScreenUpdates: true))
  }

  @Test func anImageWithNoSizeIsEmptyAndReported() throws {
    var size: CGSize? = nil
    let host: TestHost = TestHost(Button("Draw") { size = UIGraphicsImageRenderer(size: .zero).image { _ in }.size })
    try host.tap("Draw")
    #expect(size == .zero)
    #expect(host.diagnostics.map(\.summary) == ["No image was made of a drawing."])
  }
}
