import Foundation

extension Diagnostic {
  /// The text to show in a terminal. A diagnostic may quote the app's data, so controls get their stand-ins.
  package var terminalText: String {
    "Trellis: " + String(description.map { $0 == "\n" ? $0 : $0.visibleForm }) + "\n"
  }

  package func writeToStandardError() {
    // If standard error is closed, there is nowhere left to complain.
    try? FileHandle.standardError.write(contentsOf: Data(terminalText.utf8))
  }
}
