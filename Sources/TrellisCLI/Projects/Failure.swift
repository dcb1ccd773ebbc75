/// Something that stops a command, in words for the user.
struct Failure: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) {
    self.description = description
  }

  init(choosingAmong names: [String], wanted: String?) {
    let list: String = names.map(\.debugDescription).joined(separator: ", ")
    self.init(
      (wanted.map { "No app's target is called \($0.debugDescription)." } ?? "There are several apps.")
        + " Choose one with --target: \(list).")
  }
}
