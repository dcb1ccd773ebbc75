import Foundation

/// A text with its environment applied, ready to be laid out.
///
/// Shrinking to fit and reserving lines are done here, by asking the engine again, so that no engine has to know them.
package struct Paragraph: Equatable {
  /// Halving the range of scales this often finds the largest that fits to within half a percent.
  private static let scalingRounds: Int = 8

  package internal(set) var runs: [TextRun] = []
  var notes: [SemanticsNote] = []
  var ornaments: [TextOrnament] = []
  let options: ParagraphOptions

  /// `environment` is evaluated only for text with an image, a running date or a style of its own.
  package init(_ text: Text, inheriting inherited: InheritedText, environment: @autoclosure () -> EnvironmentValues) {
    options = inherited.paragraph
    text.forEachPart(inheriting: inherited.attributes, in: inherited.format) { string, attributes in
      append(
        string, attributes: attributes, foreground: inherited.foreground, format: inherited.format,
        environment: environment())
    }
  }

  var string: String { runs.count == 1 ? runs[0].string : runs.reduce(into: "") { $0 += $1.string } }
  var hasLinks: Bool { runs.contains { $0.flourish?.look.link != nil } }

  @MainActor
  package func layOut(in proposal: ProposedViewSize, for element: Element) -> TextLayout {
    let engine: any TextEngine = element.instance.services.text.engine
    var style: ParagraphStyle = options.style
    if !(style.lineSpacing >= 0 && style.lineSpacing.isFinite) {
      element.reportBadLength(style.lineSpacing, name: "line spacing")
      style.lineSpacing = 0
    }
    for index: Int in runs.indices { check(runs[index].font, with: engine, for: element) }
    var layout: TextLayout = engine.layOut(runs, style: style, in: proposal)
    if options.minimumScaleFactor < 1, !layout.fits(proposal) || breaksWord(layout) {
      layout = shrunk(toFit: proposal) { engine.layOut($0, style: style, in: proposal) }
    }
    let missingLines: Int = min(options.lineLimit.reserved, style.maximumLines) - layout.lines.count
    if missingLines > 0 { layout.size.height += CGFloat(missingLines) * linePitch(engine, spacing: style.lineSpacing) }
    return layout
  }

  @MainActor
  private func check(_ font: ResolvedFont, with engine: any TextEngine, for element: Element) {
    if !font.isDrawable {
      element.instance.report(
        "A font's size or tracking is out of range.",
        hint: "A size must be from 0 to \(Int(ResolvedFont.largestSize)) points, and tracking no more than that.")
    }
    if let name: String = font.name, !engine.hasFont(named: name) {
      element.instance.report(
        "There is no font named \(name.debugDescription), so the system font stands in.",
        hint: "Install the font, or put its file among the app's resources. `fc-list : family` lists what is installed."
      )
    }
  }

  private func shrunk(toFit proposal: ProposedViewSize, layOut: ([TextRun]) -> TextLayout) -> TextLayout {
    var fitting: CGFloat = max(0.01, options.minimumScaleFactor)
    var tooLarge: CGFloat = 1
    var best: TextLayout = layOut(runs(scaledBy: fitting))
    guard best.fits(proposal) else { return best }
    // A word shrinks before it is broken, unless it would be broken at any size.
    let mayBreak: Bool = breaksWord(best)
    for _ in 0..<Self.scalingRounds {
      let scale: CGFloat = (fitting + tooLarge) / 2
      let layout: TextLayout = layOut(runs(scaledBy: scale))
      if layout.fits(proposal), mayBreak || !breaksWord(layout) {
        (fitting, best) = (scale, layout)
      } else {
        tooLarge = scale
      }
    }
    return best
  }

  /// Only letters that have a case count, since the scripts without one may break anywhere.
  private func breaksWord(_ layout: TextLayout) -> Bool {
    guard layout.lines.count > 1 else { return false }
    let whole: String = runs.map(\.string).joined()
    let lines: [String] = layout.lines.map { $0.runs.map(\.string).joined() }
    return zip(lines, lines.dropFirst()).contains { line, next in
      [line.last, next.first].allSatisfy { $0?.isCased == true || $0?.isNumber == true } && whole.contains(line + next)
    }
  }

  private func runs(scaledBy scale: CGFloat) -> [TextRun] {
    var scaled: [TextRun] = runs
    for index: Int in scaled.indices { scaled[index].font.size *= scale }
    return scaled
  }

  /// What one more line in the font of the last run adds to the height.
  private func linePitch(_ engine: any TextEngine, spacing: CGFloat) -> CGFloat {
    guard var run: TextRun = runs.last else { return 0 }
    func height(of string: String) -> CGFloat {
      run.string = string
      return engine.layOut([run], style: ParagraphStyle(lineSpacing: spacing), in: .unspecified).size.height
    }
    return height(of: "x\nx") - height(of: "x")
  }
}

extension TextLayout {
  fileprivate func fits(_ proposal: ProposedViewSize) -> Bool {
    !isTruncated && size.height <= (proposal.height ?? .infinity) + 0.001
  }
}
