import Foundation
import TrellisCanvas
import TrellisCore

/// Puts bytes of any MIME type on a GDK clipboard, and reads them from it.
///
/// The pointers are sound because GLib copies the bytes that it is given, and each object made here is released once,
/// after its last use.
@MainActor
enum ClipboardData {
  static func write(_ parts: [String: Data], to clipboard: Handle) {
    var providers: [Handle] = parts.sorted { $0.key < $1.key }.map { mimeType, data in
      let bytes: Handle = data.withUnsafeBytes { GLib.bytesNew($0.baseAddress, UInt($0.count)) }
      defer { GLib.bytesUnref(bytes) }
      return GTK.providerNewForBytes(mimeType, bytes)
    }
    // The union takes the providers over.
    let count: UInt = UInt(providers.count)
    let union: Handle = GTK.providerNewUnion(&providers, count)
    _ = GTK.clipboardSetContent(clipboard, union)
    GLib.objectUnref(union)
  }

  static func read(_ mimeType: String, from clipboard: Handle, _ completion: @escaping @MainActor (Data?) -> Void) {
    // To read the stream in one go would wait for ever if this app is the one that writes it.
    let opened: GTK.Ready = { clipboard, result, callback in
      guard let stream: Handle = GTK.clipboardReadFinish(clipboard, result, nil, nil) else {
        Callback<Data?>.call(callback, nil)
        return releaseCallback(callback)
      }
      let copied: GTK.Ready = { memory, result, callback in
        let count: Int = GLib.spliceFinish(memory, result, nil)
        let data: Data? =
          count < 0 ? nil : GLib.memoryStreamGetData(memory).map { Data(bytes: $0, count: count) } ?? Data()
        Callback<Data?>.call(callback, data)
        releaseCallback(callback)
      }
      let memory: Handle = GLib.memoryStreamNew()
      GLib.splice(memory, stream, GLib.spliceClosingBoth, 0, nil, copied, callback)
      GLib.objectUnref(memory)
      GLib.objectUnref(stream)
    }
    mimeType.withCString { name in
      var names: [CString?] = [name, nil]
      GTK.clipboardRead(clipboard, &names, 0, nil, opened, Callback<Data?>.retain(completion))
    }
  }
}
