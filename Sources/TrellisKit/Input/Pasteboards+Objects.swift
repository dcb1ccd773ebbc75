import SwiftUI

extension NSPasteboard.PasteboardType {
  public static let png: Self = Self("public.png")
  public static let tiff: Self = Self("public.tiff")
  public static let pdf: Self = Self("com.adobe.pdf")
  public static let html: Self = Self("public.html")
  public static let rtf: Self = Self("public.rtf")
  public static let fileURL: Self = Self("public.file-url")
  // swift-format-ignore: AlwaysUseLowerCamelCase
  public static let URL: Self = Self("public.url")
}

/// What a pasteboard can be given.
public protocol NSPasteboardWriting {
  /// Its forms, which only Trellis's own types have.
  var _pasteboardForms: [NSPasteboard.PasteboardType: Data] { get }
}

extension NSString: NSPasteboardWriting {
  public var _pasteboardForms: [NSPasteboard.PasteboardType: Data] { [.string: Data(substring(from: 0).utf8)] }
}

extension NSURL: NSPasteboardWriting {
  public var _pasteboardForms: [NSPasteboard.PasteboardType: Data] {
    [.URL: Data(absoluteString.utf8), .string: Data(absoluteString.utf8)]
  }
}

extension UIImage: NSPasteboardWriting {
  public var _pasteboardForms: [NSPasteboard.PasteboardType: Data] { rendered.pngData().map { [.png: $0] } ?? [:] }
}

extension NSPasteboard {
  /// Puts objects on the clipboard, and returns whether it could. Texts and URLs go on a line each, and of images the first.
  @discardableResult
  public func writeObjects(_ objects: [any NSPasteboardWriting]) -> Bool {
    var forms: [PasteboardType: Data] = [:]
    for (type, data) in objects.flatMap(\._pasteboardForms) {
      forms[type] =
        forms[type].map { type == .png ? $0 : $0 + Data((type == .URL ? "\r\n" : "\n").utf8) + data } ?? data
    }
    return !forms.isEmpty && forms.allSatisfy { setData($0.value, forType: $0.key) }
  }
}

extension NSImage {
  /// Creates the picture that is on the clipboard.
  @MainActor @preconcurrency
  public convenience init?(pasteboard: NSPasteboard) {
    guard let data: Data = pasteboard.data(forType: .png) else { return nil }
    self.init(data: data)
  }
}

extension UIPasteboard {
  /// The picture on the clipboard.
  public var image: UIImage? {
    get { NSImage(pasteboard: .general) }
    set { replace(with: newValue) }
  }

  /// The text on the clipboard, if that is a URL.
  public var url: URL? {
    get { string.flatMap { URL(string: $0, encodingInvalidCharacters: false) }.flatMap { $0.scheme == nil ? nil : $0 } }
    set { replace(with: newValue.flatMap { NSURL(string: $0.absoluteString) }) }
  }

  public var hasImages: Bool { image != nil }
  public var hasURLs: Bool { url != nil }

  private func replace(with object: (any NSPasteboardWriting)?) {
    NSPasteboard.general.clearContents()
    if let object { NSPasteboard.general.writeObjects([object]) }
  }
}
