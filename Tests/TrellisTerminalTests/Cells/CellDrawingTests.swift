import SwiftUI
import Testing
import TrellisTerminal
import TrellisTesting

@MainActor
struct CellDrawingTests {
  private let red: Color = Color(red: 1, green: 0, blue: 0)
  private let blue: Color = Color(red: 0, green: 0, blue: 1)

  private func surface(_ view: some View, columns: Int = 8, rows: Int = 4) -> CellSurface {
    var surface: CellSurface = CellSurface(size: GridSize(columns: columns, rows: rows))
    surface.paint(TestHost(view, size: surface.size.points, theme: .terminal, colorScheme: .dark).viewGraph.nextFrame())
    return surface
  }

  /// The screen's characters, with a full block for a cell of colour.
  private func screen(_ view: some View, columns: Int = 8, rows: Int = 4) -> [String] {
    surface(view, columns: columns, rows: rows).rows.map { row in
      String(
        row.cells.filter { $0.content != .continuation }.map {
          $0.character ?? Array(" ▄▀█")[($0.halves.upper == nil ? 0 : 2) + ($0.halves.lower == nil ? 0 : 1)]
        })
    }
  }

  @Test func thinBoxesAreBoxDrawing() {
    let text: some View = Text("Hi").frame(width: 48, height: 48)
    #expect(screen(text.border(.red), columns: 6, rows: 3) == ["┌────┐", "│ Hi │", "└────┘"])
    #expect(screen(text.border(.red, width: 3), columns: 6, rows: 3) == ["┏━━━━┓", "┃ Hi ┃", "┗━━━━┛"])
    let dashed: some View = RoundedRectangle(cornerRadius: 8).stroke(style: StrokeStyle(dash: [2]))
    #expect(screen(text.overlay(dashed), columns: 6, rows: 3) == ["╭╌╌╌╌╮", "╎ Hi ╎", "╰╌╌╌╌╯"])
    #expect(screen(Text("Hi").frame(width: 32).overlay(Capsule().stroke()), columns: 4, rows: 1) == ["(Hi)"])
  }

  @Test func aBorderWithNoRoomUnderlinesItsText() {
    let cells: [Cell] = surface(Text("Hi").border(.red), columns: 2, rows: 1).rows[0].cells
    #expect(cells.map(\.character) == ["H", "i"] && cells.allSatisfy { $0.style.attributes == .underline })
  }

  @Test func shapesAreHalfBlocks() {
    #expect(screen(Circle()) == [" ▄████▄ ", "████████", "████████", " ▀████▀ "])
    #expect(screen(red.clipShape(.circle)) == screen(Circle()))
    #expect(screen(red.mask(Circle())) == screen(Circle()))
    #expect(screen(Path("0 0 m 32 32 l")!.stroke(), columns: 4, rows: 2) == ["▀▄  ", "  ▀▄"])
    #expect(screen(Capsule().frame(height: 4), columns: 4, rows: 1) == ["▄▄▄▄"])
    #expect(screen(Circle().frame(width: 8), columns: 1, rows: 1) == ["●"])
    #expect(
      screen(red.frame(width: 64, height: 16).rotationEffect(.degrees(90))) == Array(repeating: "   ██   ", count: 4))
  }

  @Test func aGradientHasAColorForEachHalf() {
    let cell: Cell = surface(Rectangle().fill(Gradient(colors: [red, blue])), columns: 1, rows: 1).rows[0].cells[0]
    #expect(cell.halves.upper == RGB(191, 0, 64) && cell.halves.lower == RGB(64, 0, 191))
  }

  @Test func textTakesGradientsMasksAndFilters() {
    func colors(_ view: some View) -> [RGB?] {
      surface(view, columns: 2, rows: 1).rows[0].cells.map(\.style.foreground)
    }
    let ramp: LinearGradient = LinearGradient(colors: [red, blue], startPoint: .leading, endPoint: .trailing)
    #expect(colors(Text("ab").foregroundStyle(ramp)) == [RGB(191, 0, 64), RGB(64, 0, 191)])
    #expect(colors(ramp.mask(Text("ab"))) == [RGB(191, 0, 64), RGB(64, 0, 191)])
    #expect(screen(ramp.mask(Text("ab")), columns: 4, rows: 1) == [" ab "])
    #expect(colors(Text("ab").foregroundStyle(red).colorInvert().opacity(0.2)) == [RGB(0, 51, 51), RGB(0, 51, 51)])
  }

  @Test func turnedTextStaysUprightWhereItsMiddleGoes() {
    #expect(
      screen(Text("ab").offset(x: 16).rotationEffect(.degrees(90)), columns: 4, rows: 3) == ["    ", "    ", " ab "])
  }

  @Test func blendModesCombineColors() {
    #expect(surface(red.overlay(blue.blendMode(.screen))).rows[0].cells[0].style.background == RGB(255, 0, 255))
  }

  @Test func symbolsAreTheirStandIns() {
    #expect(screen(Label("Top", systemImage: "star.fill"), columns: 5, rows: 1) == ["★ Top"])
    #expect(screen(Text("a \(Image(systemName: "lock")) b"), columns: 6, rows: 1) == ["a 🔒 b"])
  }

  @Test func theTerminalKeepsItsBackgroundUnlessTheOtherSchemeIsPreferred() {
    #expect(surface(red.overlay(.background)).rows[0].cells[0].style.background == nil)
    let style: Cell.Style = surface(Text("a").preferredColorScheme(.light), columns: 1, rows: 1).rows[0].cells[0].style
    #expect(style.background == .white && style.foreground == .black)
  }

  @Test func anImageIsHalfBlocksOrWithNoDecoderAPlaceholder() throws {
    let file: URL = FileManager.default.temporaryDirectory.appending(path: "\(UUID()).png")
    try ImageRenderer(content: red.frame(width: 8, height: 8).padding(.bottom, 8)).pngData().write(to: file)
    defer { try? FileManager.default.removeItem(at: file) }
    #expect(screen(Image(contentsOf: file), columns: 1, rows: 1) == ["▀"])
    var bare: CellSurface = CellSurface(size: GridSize(columns: 1, rows: 1))
    bare.paint(ViewGraph(Image(contentsOf: file), host: HostConfiguration(grid: bare.size) {}).nextFrame())
    #expect(bare.lines == ["▨"])
  }

  @Test func repaintingDamagedRowsGivesTheWholePicture() {
    struct Mover: View {
      @State private var step: CGFloat = 0

      var body: some View {
        ZStack {
          Color.clear.contentShape(.rect).onTapGesture { step += 1 }
          Group {
            Circle().stroke(.blue.gradient).frame(width: 10 + step).offset(y: 40 * sin(step))
            Text("a\nb\nc").scaleEffect(1 + sin(step * 2) * 0.7).offset(x: 40, y: step)
            Capsule().frame(width: 30, height: step / 2).border(.red).offset(x: -40, y: 33 * cos(step * 3))
            Image(systemName: "star").rotationEffect(.radians(step), anchor: UnitPoint(x: 4, y: 0))
          }
          .allowsHitTesting(false)
        }
      }
    }
    var patched: CellSurface = CellSurface(size: GridSize(columns: 20, rows: 12))
    let host: TestHost = TestHost(Mover(), size: patched.size.points, theme: .terminal)
    for step: Int in 0..<60 {
      let frame: Frame = host.viewGraph.nextFrame()
      var fresh: CellSurface = CellSurface(size: patched.size)
      fresh.paint(frame)
      patched.paint(frame)
      #expect(patched.rows == fresh.rows, "Step \(step)")
      host.tap(at: .zero)
    }
  }
}
