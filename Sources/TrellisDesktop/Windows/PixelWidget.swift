import Foundation
import TrellisCanvas
import TrellisCore

/// A widget that takes whatever size it is given, and leaves its drawing to a presenter.
///
/// The pointer work is sound because the offsets of the two methods are checked against the header, and are part of
/// GTK's stable ABI.
@MainActor
final class PixelWidget {
  private struct Owner {
    weak var widget: PixelWidget?
  }

  private static var owners: [UInt: Owner] = [:]
  private static let type: UInt = GLib.registerType(
    GTK.widgetGetType(), "TrellisPixelWidget", GTK.widgetClassSize, initializeClass, GTK.widgetSize, nil, 0)

  /// It belongs to the window that it is put in.
  let handle: Handle = GLib.objectNew(PixelWidget.type, 0, nil, nil)
  /// Called during GTK's layout. What it shows is in the same frame.
  var onResize: (CGSize) -> Void = { _ in }
  var presenter: (any Presenter)? = nil

  init() {
    Self.owners = Self.owners.filter { $0.value.widget != nil }
    Self.owners[UInt(bitPattern: handle)] = Owner(widget: self)
  }

  nonisolated private static let initializeClass: GLib.ClassInit = { methods, _ in
    let allocate: GTK.Allocate = { widget, width, height, _ in
      let key: UInt = UInt(bitPattern: widget)
      MainActor.assumeIsolated {
        PixelWidget.owners[key]?.widget?.onResize(CGSize(width: Int(width), height: Int(height)))
      }
    }
    let snapshot: GTK.Snapshot = { widget, snapshot in
      let key: UInt = UInt(bitPattern: widget)
      nonisolated(unsafe) let snapshot: Handle = snapshot
      MainActor.assumeIsolated { PixelWidget.owners[key]?.widget?.presenter?.snapshot(into: snapshot) }
    }
    methods.storeBytes(of: allocate, toByteOffset: GTK.allocateOffset, as: GTK.Allocate.self)
    methods.storeBytes(of: snapshot, toByteOffset: GTK.snapshotOffset, as: GTK.Snapshot.self)
  }
}
