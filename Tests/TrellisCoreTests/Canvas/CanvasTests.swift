import SwiftUI
import Testing
import TrellisTesting

@MainActor @Suite struct CanvasTests {
  @Observable
  fileprivate final class Model {
    var width: CGFloat = 10
    var unread: Int = 0
  }

  @Test func theRendererRunsOnlyForWhatItReads() {
    let (model, log): (Model, Log) = (Model(), Log())
    let host: TestHost = show {
      Canvas { context, size in
        log.add("\(size.width)")
        context.fill(Path(rect(0, 0, model.width, 10)), with: .color(.red))
      }
    }
    model.unread += 1
    host.update()
    #expect(log.take() == ["300.0"])
    _ = host.viewGraph.nextFrame()
    model.width = 20
    #expect(host.viewGraph.nextFrame().damage == [rect(0, 0, 10, 10), rect(0, 0, 20, 10)])
    host.resize(to: CGSize(width: 50, height: 50))
    #expect(log.take() == ["300.0", "50.0"])
  }

  @Test func aCopyKeepsItsOwnStateAndAClipItsOwnTransform() {
    func bounds(_ draw: @escaping (inout GraphicsContext) -> Void) -> CGRect {
      show { Canvas { context, _ in draw(&context) } }.items[0].bounds
    }
    let square: Path = Path(rect(0, 0, 10, 10))
    let copied: CGRect = bounds { context in
      var copy: GraphicsContext = context
      copy.translateBy(x: 50, y: 0)
      copy.scaleBy(x: 2, y: 2)
      copy.fill(square, with: .foreground)
      context.fill(square, with: .foreground)
    }
    #expect(copied == rect(0, 0, 70, 20))
    let clipped: CGRect = bounds { context in
      context.translateBy(x: 5, y: 5)
      context.clip(to: square)
      context.scaleBy(x: 100, y: 100)
      context.drawLayer { $0.fill(square, with: .foreground) }
    }
    #expect(clipped == rect(5, 5, 10, 10))
    #expect(bounds { $0.fill(Path(rect(-99, -99, 999, 999)), with: .foreground) } == rect(0, 0, 300, 200))
  }

  @Test func textIsMeasuredAndAnchored() {
    let log: Log = Log()
    let host: TestHost = show {
      Canvas { context, _ in
        let text: GraphicsContext.ResolvedText = context.resolve(Text("ab cd"))
        log.add("\(text.measure(in: CGSize(width: 20, height: 99)).height)")
        context.draw(text, at: point(100, 100), anchor: .bottomTrailing)
        context.draw(text, at: point(.nan, 0))
      }
    }
    #expect(log.take() == ["32.0"])
    #expect(host.items[0].bounds == rect(60, 84, 40, 16))
    #expect(host.diagnostics.count == 1)
  }
}
