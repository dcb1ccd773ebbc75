extension GraphSnapshot {
  /// Deeper subgraphs are drawn at this depth, since Graphviz's parser recurses and indentation grows without end.
  private static var depthLimit: Int { 40 }

  /// The snapshot as Graphviz text, with stale, updating and changed attributes marked.
  public func dot() -> String {
    let members: [Int: [Int]] = Dictionary(grouping: attributes.indices) { attributes[$0].subgraph }
    var lines: [String] = ["digraph {", "  node [shape=box]"]
    var openCount: Int = 0
    func add(_ line: String) { lines.append(String(repeating: "  ", count: openCount + 1) + line) }
    func closeClusters(leaving count: Int) {
      while openCount > count {
        openCount -= 1
        add("}")
      }
    }
    for (index, depth) in outline where depth > 0 || members[index] != nil {
      if depth > 0 {
        closeClusters(leaving: depth - 1)
        add("subgraph cluster_\(index) {")
        openCount += 1
        add("label=\(Self.quoted([title(ofSubgraph: index)]))")
      }
      for member in members[index] ?? [] { add("a\(member) [\(Self.appearance(of: attributes[member]))]") }
    }
    closeClusters(leaving: 0)
    for (index, attribute) in attributes.enumerated() {
      for input in attribute.inputs { add("a\(input) -> a\(index)") }
    }
    return (lines + ["}"]).joined(separator: "\n")
  }

  /// An outline of the subgraphs, with each one's owner and number of attributes.
  public func subgraphTree() -> String {
    var counts: [Int] = subgraphs.map { _ in 0 }
    for attribute in attributes { counts[attribute.subgraph] += 1 }
    return outline.map { index, depth in
      let size: String = counts[index] == 1 ? "1 attribute" : "\(counts[index]) attributes"
      let owner: String = subgraphs[index].owner.map { ", owned by \(Self.printable(attributes[$0].name))" } ?? ""
      return String(repeating: "  ", count: depth) + "\(Self.printable(title(ofSubgraph: index))): \(size)\(owner)"
    }.joined(separator: "\n")
  }

  /// The subgraphs, depth first.
  private var outline: [(index: Int, depth: Int)] {
    let children: [Int?: [Int]] = Dictionary(grouping: subgraphs.indices) { subgraphs[$0].parent }
    var outline: [(index: Int, depth: Int)] = []
    var waiting: [(index: Int, depth: Int)] = [(0, 0)]
    while let next = waiting.popLast() {
      outline.append(next)
      waiting += (children[next.index] ?? []).reversed().map { ($0, min(next.depth + 1, Self.depthLimit)) }
    }
    return outline
  }

  private func title(ofSubgraph index: Int) -> String {
    subgraphs[index].name ?? (index == 0 ? "graph" : "subgraph \(index)")
  }

  private static func appearance(of attribute: AttributeEntry) -> String {
    let marks: [String] =
      (attribute.state == .clean ? [] : [attribute.state.rawValue]) + (attribute.didChange ? ["changed"] : [])
    let label: [String] =
      [attribute.name, attribute.type + (attribute.value.map { " = \($0)" } ?? "")]
      + (marks.isEmpty ? [] : [marks.joined(separator: ", ")])
    let shape: String =
      switch attribute.role {
      case .input: " shape=ellipse"
      case .rule: ""
      case .barrier: " peripheries=2"
      case .watcher: " shape=note"
      }
    let fill: String =
      switch attribute.state {
      case .clean: ""
      case .stale: " style=filled fillcolor=lightgray"
      case .updating: " style=filled fillcolor=gold"
      }
    return "label=\(quoted(label))\(shape)\(fill)\(attribute.didChange ? " color=red" : "")"
  }

  /// Graphviz gives a meaning to backslashes and entities even inside quotes.
  package static func quoted(_ lines: [String]) -> String {
    let escapes: [Unicode.Scalar: String] = ["\"": "\\\"", "\\": "\\\\", "&": "&amp;"]
    let escaped: [String] = lines.map { printable($0).unicodeScalars.map { escapes[$0] ?? String($0) }.joined() }
    return "\"" + escaped.joined(separator: "\\n") + "\""
  }

  /// One line, short enough to draw, with control characters spelled out.
  private static func printable(_ text: String) -> String {
    let kept: Substring.UnicodeScalarView = text.unicodeScalars.prefix(200)
    let shown: String = kept.map { scalar in
      scalar.properties.generalCategory == .control || scalar.properties.isNoncharacterCodePoint
        ? scalar.escaped(asASCII: true) : String(scalar)
    }.joined()
    return kept.endIndex < text.unicodeScalars.endIndex ? shown + "…" : shown
  }
}
