/// Why an image cannot be shown, as the end of a sentence.
package struct ImageError: Error, Equatable {
  package let reason: String

  package init(_ reason: String) {
    self.reason = reason
  }
}
