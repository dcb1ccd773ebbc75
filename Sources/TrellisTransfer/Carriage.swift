import Foundation
import TrellisCore
import TrellisPlatform
import UniformTypeIdentifiers

// Each copy or drag goes out in the types that other apps know, and also whole, as a parcel. A parcel keeps every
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

/// How items go to other apps and come from them.
package enum Carriage {
  case clipboard, drag

  private static let urlListType: String = "text/uri-list"
  /// The latest of each kind that had forms that must not leave the process.
  @MainActor private static var ownParcels: [Carriage: Parcel] = [:]
  @MainActor private static var dragFolder: ScratchFolder? = nil { didSet { oldValue?.remove() } }
  /// Reading it, once, sees to it that the last drag's file does not outlast the app.
  @MainActor private static let quitObserver: any NSObjectProtocol = NotificationCenter.default.addObserver(
    forName: NSApplication.willTerminateNotification, object: nil, queue: nil
  ) { _ in MainActor.assumeIsolated { dragFolder = nil } }

  /// Hands over the items' text and their other forms by MIME type, once they have all given their data.
  ///
  /// A form that fails is left out, since what was cut is nowhere else. If all fail, nothing is handed over.
  @MainActor
  package func pack(
    _ providers: [NSItemProvider], into send: @escaping @MainActor (String?, [String: Data]) -> Void,
    then finish: @escaping @MainActor ((any Error)?) -> Void
  ) {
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
      if offers.contains(where: \.offer.isPrivate) { Self.ownParcels[self] = Parcel(id: id, items: all) }
      var parts: [String: Data] = Self.commonParts(of: shared)
      parts[Parcel.mimeType] = try? JSONEncoder().encode(Parcel(id: id, items: shared))
      if self == .drag, parts[Self.urlListType] == nil { parts[Self.urlListType] = Self.fileToDrag(of: shared) }
      send(Self.text(of: shared), parts)
      finish(failure)
    }
  }

  /// Reads some items. Another app's can be text, URLs or a picture.
  @MainActor
  package func unpack(
    reading read: @escaping DataReader, text: @escaping @MainActor (@escaping @MainActor (String?) -> Void) -> Void,
    then finish: @escaping @MainActor ([NSItemProvider]) -> Void
  ) {
    read(Parcel.mimeType) { data in
      guard let parcel: Parcel = data.flatMap({ try? JSONDecoder().decode(Parcel.self, from: $0) }) else {
        return Self.unpackCommonParts(reading: read, text: text, then: finish)
      }
      finish((Self.ownParcels[self].flatMap { $0.id == parcel.id ? $0 : nil } ?? parcel).providers)
    }
  }

  /// A file manager takes only files, so an item that has a file's name is written to one. It stays until the next
  /// or until the app quits, since nothing says when the other app has finished with it.
  @MainActor
  private static func fileToDrag(of items: [[TransferredData]]) -> Data? {
    guard let form: TransferredData = items.first?.first, let name: String = form.name?.replacing("/", with: "-"),
      !name.allSatisfy({ $0 == "." })
    else { return nil }
    _ = quitObserver
    dragFolder = try? ScratchFolder()
    guard var file: URL = dragFolder?.url.appending(path: name) else { return nil }
    if file.pathExtension.isEmpty, let ending: String = form.type.preferredFilenameExtension {
      file.appendPathExtension(ending)
    }
    return (try? form.data.write(to: file)).map { Data((file.absoluteString + "\r\n").utf8) }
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

  @MainActor
  private static func unpackCommonParts(
    reading read: @escaping DataReader,
    text readText: @escaping @MainActor (@escaping @MainActor (String?) -> Void) -> Void,
    then finish: @escaping @MainActor ([NSItemProvider]) -> Void
  ) {
    read(urlListType) { list in
      read("image/png") { picture in
        readText { text in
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

extension Pasteboard {
  /// Puts items on the clipboard, once they have all given their data. If all fail, the clipboard stays as it is.
  package func copy(_ providers: [NSItemProvider], then finish: @escaping @MainActor ((any Error)?) -> Void) {
    if let system: any HostSystem {
      Carriage.clipboard.pack(providers, into: { system.copy($0, with: $1) }, then: finish)
    }
  }

  /// Reads the items on the clipboard.
  package func pasteItems(_ finish: @escaping @MainActor ([NSItemProvider]) -> Void) {
    guard let system: any HostSystem else { return finish([]) }
    Carriage.clipboard.unpack(reading: { system.paste($0, $1) }, text: { system.paste($0) }, then: finish)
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
