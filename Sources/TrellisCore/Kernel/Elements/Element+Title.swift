extension Element {
  /// A name for an element from its type: `UnaryElement<PaddingLayout>` is "Padding".
  static func title(of type: Any.Type) -> String {
    let words: [Substring] = String(describing: type).split { "<>, ".contains($0) }
    let isGeneric: Bool = ["UnaryElement", "ContainerElement", "DrawingElement"].contains(words[0])
    let word: Substring = isGeneric && words.count > 1 ? words[1] : words[0]
    let suffix: String? = ["Element", "Layout", "Modifier"].first { word.hasSuffix($0) && word != $0 }
    return String(word.dropLast(suffix?.count ?? 0))
  }
}
