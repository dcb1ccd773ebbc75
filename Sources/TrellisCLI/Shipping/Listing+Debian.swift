import Foundation

extension Listing {
  /// - Parameter fields: Those that depend on the program and the machine, such as `Depends`.
  func control(with fields: KeyValuePairs<String, String>) -> String {
    let own: KeyValuePairs<String, String> = [
      "Package": package, "Version": orderedVersion, "Maintainer": maintainer ?? Self.noMaintainer, "Section": "misc",
      "Priority": "optional", "Homepage": homepage ?? "",
    ]
    let head: [String] = (Array(own) + Array(fields)).filter { !$0.value.isEmpty }.map { "\($0.key): \($0.value)" }
    // A line that starts with a dot is reserved, unless it is indented further.
    let body: [[String]] = paragraphs.map { paragraph in
      paragraph.wrapped(to: 77).map { ($0.unicodeScalars.first == "." ? "  " : " ") + $0 }
    }
    return (head + ["Description: \(summary)"] + body.joined(separator: [" ."])).joined(separator: "\n") + "\n"
  }

  func changelog(date: Date) -> String {
    let formatter: DateFormatter = DateFormatter()
    formatter.locale = Locale(identifier: "en_US_POSIX")
    formatter.timeZone = .gmt
    formatter.dateFormat = "EEE, dd MMM yyyy HH:mm:ss Z"
    return """
      \(package) (\(orderedVersion)) unstable; urgency=medium

        * Version \(orderedVersion).

       -- \(maintainer ?? Self.noMaintainer)  \(formatter.string(from: date))

      """
  }

  /// - Parameter notices: The terms of what is linked into every program.
  func copyrightFile(notices: String, hasLicenseFile: Bool) -> String {
    let terms: String? = hasLicenseFile ? "Its terms are in the file LICENSE, beside this one." : nil
    let lines: [String?] = [
      name, copyright ?? "Copyright in this application is held by its authors.", license.map { "License: " + $0 },
      terms,
    ]
    return """
      \(lines.compactMap { $0 }.joined(separator: "\n"))

      The program contains the Swift runtime and Foundation, which are under the
      Apache License 2.0 with the Runtime Library Exception. On Debian, that and other
      common licenses are in /usr/share/common-licenses. Foundation contains ICU,
      Copyright © Unicode, Inc., under the terms at https://www.unicode.org/license.txt.

      It also contains Trellis, under these terms:

      \(notices)
      """
  }
}
