import Foundation

/// The `Contents.json` of a `.colorset` folder.
struct ColorSet: Decodable {
  private struct Entry: Decodable, AssetVariant {
    let color: Value?
    let idiom: String?
    let appearances: [AssetAppearance]?
  }

  private struct Value: Decodable {
    enum CodingKeys: String, CodingKey {
      case space = "color-space"
      case components, reference
    }

    let space: String?
    let components: [String: Component]?
    let reference: String?
  }

  /// Xcode writes strings, and older versions wrote numbers.
  private struct Component: Decodable {
    let text: String

    init(from decoder: any Decoder) throws {
      text = try (try? String(from: decoder)) ?? String(Double(from: decoder))
    }

    /// "0.500" is a fraction, and "0x80" and "128" are out of 255. An alpha of "1" is opaque.
    func value(isAlpha: Bool) -> Double? {
      let text: String = text.trimmingCharacters(in: .whitespaces).lowercased()
      if text.hasPrefix("0x") { return UInt8(text.dropFirst(2), radix: 16).map { Double($0) / 255 } }
      if let whole: Int = Int(text) { return isAlpha && whole <= 1 ? Double(whole) : Double(whole) / 255 }
      return Double(text.replacing(",", with: ".")).flatMap { $0.isFinite ? $0 : nil }
    }
  }

  private let colors: [Entry]?

  static func color(in folder: ResourceFolder) throws(ResourceError) -> Color {
    let path: String = try folder.contentsPath()
    let entries: [Entry] = (try ColorSet(jsonAt: path).colors ?? []).filter { $0.color != nil }
    guard let light: Value = entries.best(for: .light)?.color, let dark: Value = entries.best(for: .dark)?.color else {
      // A new project's accent colour is empty, which means the system's.
      if folder.path.lowercased().hasSuffix("/accentcolor.colorset") { return .blue }
      throw ResourceError("\(path) has no colour in it")
    }
    return Color(light: try color(light, path: path), dark: try color(dark, path: path))
  }

  private static func color(_ value: Value, path: String) throws(ResourceError) -> Color {
    if let name: String = value.reference {
      guard let color: Color = Color(platformName: name) else {
        throw ResourceError("\(path) refers to the system colour \(name.debugDescription), which Trellis does not have")
      }
      return color
    }
    func component(_ name: String) throws(ResourceError) -> Double {
      guard let found: Component = value.components?[name] else {
        if name == "alpha" { return 1 }
        throw ResourceError(damaged: path, "a colour has no \(name) component")
      }
      guard let number: Double = found.value(isAlpha: name == "alpha") else {
        throw ResourceError(damaged: path, "the \(name) component, \(found.text.debugDescription), is not a number")
      }
      return number
    }
    let space: Color.RGBColorSpace
    switch value.space ?? "srgb" {
    case "srgb", "extended-srgb": space = .sRGB
    case "extended-linear-srgb": space = .sRGBLinear
    case "display-p3": space = .displayP3
    case "gray-gamma-22", "extended-gray": return Color(white: try component("white"), opacity: try component("alpha"))
    case let other: throw ResourceError(damaged: path, "\(other.debugDescription) is not a colour space")
    }
    return Color(
      space, red: try component("red"), green: try component("green"), blue: try component("blue"),
      opacity: try component("alpha"))
  }
}
