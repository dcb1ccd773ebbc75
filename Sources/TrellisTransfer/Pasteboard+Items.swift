import Foundation
import TrellisCore
import UniformTypeIdentifiers

// Each copy goes onto the clipboard in the types that other apps know, and also whole, as a parcel. A parcel keeps every
// item and every type, for this app and for other apps that are built on Trellis.

/// Copied items, each in all its types.
private struct Parcel: Codable {
  struct Form: Codable {
    let type: String
    /// The types that it is a kind of, since the reader may not have heard of it.
    let supertypes: [String]
    let data: Data
    let name: String?
  }

  static let mimeType: String = "application/x-trellis-items+json"

  let id: UUID
  let items: [[Form]]
}

/// The latest copy that had forms that must not leave the process.
@MainActor private var ownParcel: Parcel? = nil

extension Pasteboard {
  private static let urlListType: String = "text/uri-list"

  /// Puts items on the clipboard, once they have all given their data.
  ///
  /// A form that fails is left out, since what was cut is nowhere else. If all fail, the clipboard stays as it is.
  package func copy(_ providers: [NSItemProvider], then finish: @escaping @MainActor ((any Error)?) -> Void) {
    guard let system: any HostSystem else { return }
    let offers: [(item: Int, offer: NSItemProvider.Offer)] = providers.enumerated().flatMap { item, provider in
      provider.offers.map { (item, $0) }
    }
    gather(offers.map(\.offer.load)) { results in
      var all: [[TransferredData]] = providers.map { _ in [] }
      var shared: [[TransferredData]] = all
      var failure: (any Error)? = nil
      for ((item, offer), result) in zip(offers, results) {
        do {
          let loaded: TransferredData = try result.get()
          let form: TransferredData = TransferredData(
            data: loaded.data, type: offer.type, name: providers[item].suggestedName ?? loaded.name)
          all[item].append(form)
          if !offer.isPrivate { shared[item].append(form) }
        } catch {
          failure = failure ?? error
        }
      }
      if failure != nil, all.allSatisfy(\.isEmpty) { return finish(failure) }
      let id: UUID = UUID()
      ownParcel = offers.contains(where: \.offer.isPrivate) ? Parcel(id: id, items: all) : ownParcel
      var parts: [String: Data] = Self.commonParts(of: shared)
      parts[Parcel.mimeType] = try? JSONEncoder().encode(Parcel(id: id, items: shared))
      system.copy(Self.text(of: shared), with: parts)
      finish(failure)
    }
  }

  /// Reads the items on the clipboard. Another app's can be text, URLs or a PNG.
  package func pasteItems(_ finish: @escaping @MainActor ([NSItemProvider]) -> Void) {
    guard let system: any HostSystem else { return finish([]) }
    system.paste(Parcel.mimeType) { data in
      guard let parcel: Parcel = data.flatMap({ try? JSONDecoder().decode(Parcel.self, from: $0) }) else {
        return Self.pasteCommonParts(from: system, finish)
      }
      finish((ownParcel.flatMap { $0.id == parcel.id ? $0 : nil } ?? parcel).providers)
    }
  }

  private static func text(of items: [[TransferredData]]) -> String? {
    let lines: [String] = items.compactMap { forms in
      let form: TransferredData? =
        forms.first { $0.type.conforms(to: .plainText) } ?? forms.first { $0.type.conforms(to: .url) }
      return form.map { String(decoding: $0.data, as: UTF8.self) }
    }
    return lines.isEmpty ? nil : lines.joined(separator: "\n")
  }

  /// The desktop's clipboard holds one item, so only URLs and text are taken from more than the first.
  private static func commonParts(of items: [[TransferredData]]) -> [String: Data] {
    var parts: [String: Data] = [:]
    for form: TransferredData in items.first?.reversed() ?? [] where !form.type.conforms(to: .plainText) {
      if let mimeType: String = form.type.preferredMIMEType { parts[mimeType] = form.data }
    }
    let urls: [Data] = items.compactMap { $0.first { $0.type.conforms(to: .url) }?.data }
    if !urls.isEmpty { parts[urlListType] = Data(urls.map { $0 + Data("\r\n".utf8) }.joined()) }
    return parts
  }

  private static func pasteCommonParts(
    from system: any HostSystem, _ finish: @escaping @MainActor ([NSItemProvider]) -> Void
  ) {
    system.paste(urlListType) { list in
      system.paste("image/png") { picture in
        system.paste { text in
          let lines: [Substring] = String(decoding: list ?? Data(), as: UTF8.self).split(whereSeparator: \.isNewline)
          let urls: [NSItemProvider] = lines.filter { !$0.hasPrefix("#") }.compactMap {
            NSItemProvider(contentsOf: URL(string: String($0)))
          }
          let first: NSItemProvider = urls.first ?? NSItemProvider()
          if let picture { first.register(picture, as: .png) }
          if let text, !text.isEmpty { first.register(text) }
          // A browser's address bar offers only text.
          if urls.isEmpty, let text, let url = URL(string: text, encodingInvalidCharacters: false), url.host() != nil {
            first.register(url)
          }
          finish(first.offers.isEmpty ? [] : [first] + urls.dropFirst())
        }
      }
    }
  }
}

extension Parcel {
  init(id: UUID, items: [[TransferredData]]) {
    self.id = id
    self.items = items.map {
      $0.map {
        Form(type: $0.type.identifier, supertypes: $0.type.supertypes.map(\.identifier), data: $0.data, name: $0.name)
      }
    }
  }

  var providers: [NSItemProvider] {
    items.filter { !$0.isEmpty }.map { forms in
      let provider: NSItemProvider = NSItemProvider()
      provider.suggestedName = forms.lazy.compactMap(\.name).first
      for form: Form in forms {
        let nearest: UTType? = form.supertypes.compactMap { UTType($0) }.max {
          $0.supertypes.count < $1.supertypes.count
        }
        provider.register(form.data, as: UTType(importedAs: form.type, conformingTo: nearest))
      }
      return provider
    }
  }
}
