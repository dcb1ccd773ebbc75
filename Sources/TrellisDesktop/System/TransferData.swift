import Foundation
import TrellisCanvas
import TrellisCore
import TrellisFoundation

/// Gives bytes of any MIME type to a clipboard or a drag, and reads them from one.
///
/// The pointers are sound because GLib copies the bytes that it is given, and each object made here is released once,
/// after its last use.
@MainActor
enum TransferData {
  static let textType: String = "text/plain;charset=utf-8"

  /// Lends a content provider.
  static func provide<Result>(_ text: String?, with parts: [String: Data], to body: (Handle) -> Result) -> Result {
    var all: [String: Data] = parts
    all[textType] = text.map { Data($0.forC.utf8) }
    var providers: [Handle] = all.sorted { $0.key < $1.key }.map { mimeType, data in
      let bytes: Handle = data.withUnsafeBytes { GLib.bytesNew($0.baseAddress, UInt($0.count)) }
      defer { GLib.bytesUnref(bytes) }
      return GTK.providerNewForBytes(mimeType, bytes)
    }
    // The union takes the providers over.
    let count: UInt = UInt(providers.count)
    let union: Handle = GTK.providerNewUnion(&providers, count)
    defer { GLib.objectUnref(union) }
    return body(union)
  }

  static func readText(from clipboard: Handle, _ completion: @escaping @MainActor (String?) -> Void) {
    let ready: GTK.Ready = { clipboard, result, callback in
      Callback<String?>.call(callback, GTK.clipboardReadTextFinish(clipboard, result, nil).map(String.init(taking:)))
      releaseCallback(callback)
    }
    GTK.clipboardReadText(clipboard, nil, ready, Callback<String?>.retain(completion))
  }

  static func read(_ mimeType: String, from clipboard: Handle, _ completion: @escaping @MainActor (Data?) -> Void) {
    let opened: GTK.Ready = { drain(GTK.clipboardReadFinish($0, $1, nil, nil), into: $2) }
    mimeType.withCString { name in
      var names: [CString?] = [name, nil]
      GTK.clipboardRead(clipboard, &names, 0, nil, opened, Callback<Data?>.retain(completion))
    }
  }

  static func read(_ mimeType: String, dropped drop: Handle, _ completion: @escaping @MainActor (Data?) -> Void) {
    // Older apps have other names for text.
    let choices: [String] = mimeType == textType ? [textType, "UTF8_STRING", "text/plain"] : [mimeType]
    guard let offered: String = choices.first(where: { GDK.formatsContain(GDK.dropFormats(drop), $0) != 0 }) else {
      return completion(nil)
    }
    let opened: GDK.Ready = { drop, result, callback in
      var name: CString? = nil
      drain(GDK.dropReadFinish(drop, result, &name, nil), into: callback)
    }
    offered.withCString { name in
      var names: [CString?] = [name, nil]
      GDK.dropRead(drop, &names, 0, nil, opened, Callback<Data?>.retain(completion))
    }
  }
}

/// To read the stream in one go would wait for ever if this app is the one that writes it.
private func drain(_ stream: Handle?, into callback: UnsafeMutableRawPointer) {
  guard let stream else {
    Callback<Data?>.call(callback, nil)
    return releaseCallback(callback)
  }
  let copied: GTK.Ready = { memory, result, callback in
    let count: Int = GLib.spliceFinish(memory, result, nil)
    let data: Data? = count < 0 ? nil : GLib.memoryStreamGetData(memory).map { Data(bytes: $0, count: count) } ?? Data()
    Callback<Data?>.call(callback, data)
    releaseCallback(callback)
  }
  let memory: Handle = GLib.memoryStreamNew()
  GLib.splice(memory, stream, GLib.closesSource | GLib.closesTarget, 0, nil, copied, callback)
  GLib.objectUnref(memory)
  GLib.objectUnref(stream)
}
