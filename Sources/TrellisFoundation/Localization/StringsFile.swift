import Foundation

/// Reads `.strings` and `.stringsdict` files, which are property lists of one language each.
enum StringsFile {
  /// A value in a `.stringsdict` entry: its format, or the forms of one of its variables.
  private struct Rule: Decodable {
    let format: String?
    let forms: Translation.Forms?

    init(from decoder: any Decoder) throws {
      format = try? String(from: decoder)
      forms =
        format == nil ? try Translation.Forms(from: decoder).filter { PluralCategory(rawValue: $0.key) != nil } : nil
    }
  }

  static func translations(at path: String, language: String) throws(ResourceError) -> [String: Translation] {
    guard path.hasExtension(".stringsdict") else {
      return try read(String.self, at: path).mapValues { Translation(language: language, forms: ["other": $0]) }
    }
    return try read([String: Rule].self, at: path).compactMapValues { rules in
      guard let format: String = rules["NSStringLocalizedFormatKey"]?.format else { return nil }
      return Translation(
        language: language, forms: ["other": format],
        variables: rules.compactMapValues { $0.forms.map { Translation.Variable(forms: $0) } })
    }
  }

  private static func read<Value: Decodable>(_ type: Value.Type, at path: String) throws(ResourceError) -> [String:
    Value]
  {
    do {
      var data: Data = try Data(contentsOf: URL(fileURLWithPath: path))
      if path.hasExtension(".strings"), !data.starts(with: "bplist".utf8) {
        let isWide: Bool = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF])
        guard let text: String = String(data: data, encoding: isWide ? .utf16 : .utf8), !text.utf8.contains(0) else {
          throw ResourceError(damaged: path, "it is neither UTF-8 nor UTF-16 with a byte-order mark")
        }
        // A value may span lines.
        data = Data(text.replacingOccurrences(of: "\r\n", with: "\n").trimmingPrefix("\u{FEFF}").utf8)
      }
      return data.isEmpty ? [:] : try PropertyListDecoder().decode([String: Value].self, from: data)
    } catch {
      throw error as? ResourceError ?? ResourceError(reading: path, error)
    }
  }
}
