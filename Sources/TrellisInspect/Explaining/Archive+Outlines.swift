import Foundation

/// One line of a tree, as text and as JSON.
package struct OutlineLine<Entry: Encodable>: Encodable {
  package let depth: Int
  package let entry: Entry
}

extension Archive {
  /// Deeper lines are indented no further.
  private static let indentLimit: Int = 60

  /// The views that are still there, depth first, from the root or from those that a query finds.
  package func viewOutline(from query: String? = nil) throws(InspectionError) -> [OutlineLine<View>] {
    try requireTrace()
    // Siblings are in the order of their places in layout, which a move in a list changes.
    var places: [Int] = Array(repeating: .max, count: views.count)
    for (place, element) in elements.enumerated() {
      for view in sequence(
        state: element.view, next: { next in exchange(&next, with: next.flatMap { views[$0].parent }) })
      {
        guard places[view] == .max else { break }
        places[view] = place
      }
    }
    let living: [Int] = views.indices.filter { !views[$0].isRemoved }.sorted { (places[$0], $0) < (places[$1], $1) }
    let children: [Int?: [Int]] = Dictionary(grouping: living) { views[$0].parent }
    let roots: [Int] = if let query { try views(matching: query) } else { children[nil] ?? [] }
    return Self.outline(from: roots) { children[$0] ?? [] }.map { OutlineLine(depth: $1, entry: views[$0]) }
  }

  package func viewTree(from query: String? = nil) throws(InspectionError) -> String {
    plainText(
      try viewOutline(from: query).flatMap { line in
        let (view, indent): (View, String) = (line.entry, Self.indent(line.depth))
        return ["\(indent)\(view.title) #\(view.number), \(counted(view.runs, "run"))"]
          + view.properties.map { "\(indent)  · \($0.summary)" }
      })
  }

  /// The elements of a view, down to where other views begin; or the elements with a name, such as `VStack`, or a text.
  package func layoutOutline(of query: String) throws(InspectionError) -> [OutlineLine<Element>] {
    guard updateStack.isEmpty else {
      throw InspectionError("The archive was made during an update, so it has no layout.")
    }
    let children: [Int?: [Int]] = Dictionary(grouping: elements.indices) { elements[$0].parent }
    let named: [Int] = elements.indices.filter { index in
      let name: String = elements[index].name
      return name.prefix { $0 != "(" } == query || name == "Text(\(query.debugDescription))"
    }
    guard named.isEmpty || views.contains(where: ViewQuery(query).matches) else {
      return named.map { OutlineLine(depth: 0, entry: elements[$0]) }
    }
    let found: Set<Int> = Set(try views(matching: query))
    let isInside: [Bool] = elements.map { $0.view.map { !found.isDisjoint(with: lineage(of: $0)) } ?? false }
    let roots: [Int] = elements.indices.filter { isInside[$0] && elements[$0].parent.map { isInside[$0] } != true }
    guard !roots.isEmpty else { throw InspectionError("\(query) has nothing that takes part in layout.") }
    return Self.outline(from: roots) { elements[$0].view.map(found.contains) == true ? children[$0] ?? [] : [] }
      .map { OutlineLine(depth: $1, entry: elements[$0]) }
  }

  package func layout(of query: String) throws(InspectionError) -> String {
    let outline: [OutlineLine<Element>] = try layoutOutline(of: query)
    return plainText(
      outline.flatMap { line -> [String] in
        let (element, indent): (Element, String) = (line.entry, Self.indent(line.depth))
        let startsView: Bool = line.depth == 0 || element.parent.flatMap { elements[$0].view } != element.view
        let name: String = element.name + (startsView ? element.view.map { " of \(views[$0].title)" } ?? "" : "")
        let probes: [String] = element.answers.filter { $0.proposal != element.proposal }.map {
          "\($0.proposal) → \($0.size)"
        }
        let others: [String] = probes.isEmpty ? [] : ["\(indent)  · also measured: " + probes.joined(separator: "; ")]
        guard let proposal = element.proposal, let frame = element.frame else {
          return ["\(indent)\(name): not placed"] + others
        }
        let result: String = String(
          format: "answered %g x %g, put at (%g, %g)", frame.width, frame.height, frame.x, frame.y)
        return ["\(indent)\(name): offered \(proposal), \(result)"] + others
      })
  }

  /// What is visible, from back to front.
  package var displayList: String {
    plainText(display.map { "\($0.kind) at \($0.frame.summary)" + ($0.text.map { " \($0.debugDescription)" } ?? "") })
  }

  package var subgraphOutline: [OutlineLine<String>] {
    subgraphs.split(separator: "\n").map { line in
      let entry: Substring = line.drop { $0 == " " }
      return OutlineLine(depth: (line.count - entry.count) / 2, entry: String(entry))
    }
  }

  package var subgraphTree: String { plainText(subgraphs.split(separator: "\n").map(String.init)) }

  private static func indent(_ depth: Int) -> String { String(repeating: "  ", count: min(depth, indentLimit)) }

  private static func outline(from roots: [Int], children: (Int) -> [Int]) -> [(index: Int, depth: Int)] {
    var lines: [(index: Int, depth: Int)] = []
    var waiting: [(index: Int, depth: Int)] = roots.reversed().map { ($0, 0) }
    while let next = waiting.popLast() {
      lines.append(next)
      waiting += children(next.index).reversed().map { ($0, next.depth + 1) }
    }
    return lines
  }
}

extension Archive.Property {
  fileprivate var summary: String {
    [wrapper, name, value.map { "= \($0)" }].compactMap { $0 }.joined(separator: " ")
  }
}
