import Foundation
import TrellisGraph

/// Makes the links in one text into controls. They are parts of its drawing and no views, so plain text pays nothing.
@MainActor
final class TextLinks {
  private struct Link {
    let url: URL
    var label: String = ""
    /// One for each line that it is on.
    var frames: [CGRect] = []
  }

  private unowned let element: Element
  private let environment: EnvironmentScope
  /// The number of the link that has the focus.
  private let focused: Input<Int?>
  /// As of the last drawing.
  private var urls: [URL] = []
  /// For each link's number: what its first line does, which is a stop for Tab, and what any others do.
  private var targets: [(first: InteractionTarget, rest: InteractionTarget)] = []

  init(of element: Element, environment: EnvironmentScope) {
    (self.element, self.environment) = (element, environment)
    focused = element.subgraph.input(nil, name: "focused link")
  }

  /// Has any link that still holds the focus do nothing.
  func forget() { urls = [] }

  /// Call it from a rule.
  func added(to list: DisplayList, layout: TextLayout, text: String) -> DisplayList {
    let links: [Link] = links(in: layout)
    urls = links.map(\.url)
    while targets.count < links.count { targets.append(makeTargets(for: targets.count)) }
    let isWhole: Bool = links.count == 1 && links[0].label == text
    var children: [DisplayList.Child] = isWhole ? [] : [DisplayList.Child(offset: .zero, list: list)]
    for (number, link) in links.enumerated() {
      let frames: [CGRect] = isWhole ? [CGRect(origin: .zero, size: layout.size)] : link.frames
      for (line, frame) in frames.enumerated() {
        // A text that is one link goes inside it, so that a query finds one view and not two.
        var parts: [DisplayList] = isWhole ? [list] : []
        if focused.value == number { parts.append(element.item(.highlight(.focused), size: frame.size)) }
        let face: DisplayList = DisplayList(stacking: parts)
        let area: HitArea = HitArea(path: Path(CGRect(origin: .zero, size: frame.size)))
        let target: InteractionTarget = line == 0 ? targets[number].first : targets[number].rest
        let control: DisplayList = face.marked(area, size: frame.size).marked(target, size: frame.size)
        let properties: SemanticsProperties = SemanticsProperties(of: element, role: .link, label: link.label)
        children.append(
          DisplayList.Child(
            offset: frame.origin, list: line == 0 ? control.marked(properties, size: frame.size) : control))
      }
    }
    return DisplayList(children: children)
  }

  private func links(in layout: TextLayout) -> [Link] {
    var (links, previous): ([Link], URL?) = ([], nil)
    for line: TextLayout.Line in layout.lines {
      var start: Int = 0
      while start < line.runs.count {
        let url: URL? = line.runs[start].look.link
        let end: Int = line.runs[start...].firstIndex { $0.look.link != url } ?? line.runs.count
        if let url {
          if url != previous { links.append(Link(url: url)) }
          let last: Int = links.count - 1
          // A line's last space has been dropped.
          links[last].label += (url == previous ? " " : "") + line.runs[start..<end].map(\.string).joined()
          links[last].frames.append(line.frame(ofRuns: start..<end, engine: element.instance.services.text.engine))
        }
        (start, previous) = (end, url)
      }
    }
    return links
  }

  private func makeTargets(for number: Int) -> (first: InteractionTarget, rest: InteractionTarget) {
    let open: () -> Void = { [weak self] in
      guard let self, number < urls.count else { return }
      environment.values.weak.value?.openURL(urls[number])
    }
    let isFocused: Binding<Bool> = Binding { [focused] in
      focused.attribute.weak.value == number
    } set: { [weak element, focused] isFocused in
      guard let element, element.subgraph.isAlive else { return }
      focused.value = isFocused ? number : nil
      element.instance.services.writes.requestFrameIfNeeded()
    }
    func target(_ interaction: Interaction) -> InteractionTarget {
      InteractionTarget(
        element, interaction: element.subgraph.input(interaction).attribute, isEnabled: environment.isEnabled)
    }
    return (target(Interaction(role: .control(open), isFocused: isFocused)), target(Interaction(role: .tap(open))))
  }
}
