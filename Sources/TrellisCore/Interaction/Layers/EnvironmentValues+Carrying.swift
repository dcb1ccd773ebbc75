// For views that are shown somewhere other than where they were written.
extension EnvironmentValues {
  /// Takes each value that has been set in `other`.
  package mutating func merge(_ other: EnvironmentValues) {
    values.merge(other.values)
  }

  /// Forgets how the text around a view looks, for a menu or a sheet that the view presents.
  package mutating func resetText() {
    textAttributes = TextAttributes()
    paragraphOptions = ParagraphOptions(engineGeneration: paragraphOptions.engineGeneration)
    inheritedStyles[.foreground] = nil
  }
}
