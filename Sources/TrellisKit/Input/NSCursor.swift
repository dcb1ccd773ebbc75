import SwiftUI

/// A shape of the pointer, for the window of the view that sets it.
@MainActor @preconcurrency
public final class NSCursor {
  public static let arrow: NSCursor = NSCursor("default")
  public static let iBeam: NSCursor = NSCursor("text")
  public static let pointingHand: NSCursor = NSCursor("pointer")
  public static let crosshair: NSCursor = NSCursor("crosshair")
  public static let openHand: NSCursor = NSCursor("grab")
  public static let closedHand: NSCursor = NSCursor("grabbing")
  public static let resizeLeft: NSCursor = NSCursor("w-resize")
  public static let resizeRight: NSCursor = NSCursor("e-resize")
  public static let resizeLeftRight: NSCursor = NSCursor("ew-resize")
  public static let resizeUp: NSCursor = NSCursor("n-resize")
  public static let resizeDown: NSCursor = NSCursor("s-resize")
  public static let resizeUpDown: NSCursor = NSCursor("ns-resize")
  public static let operationNotAllowed: NSCursor = NSCursor("not-allowed")
  public static let dragCopy: NSCursor = NSCursor("copy")
  public static let dragLink: NSCursor = NSCursor("alias")
  public static let contextualMenu: NSCursor = NSCursor("context-menu")

  public private(set) static var current: NSCursor = arrow
  private static var earlier: [NSCursor] = []

  /// The name that CSS has for it.
  private let name: String

  private init(_ name: String) {
    self.name = name
  }

  public func set() {
    Self.current = self
    // The arrow gives way to the shapes that views ask for.
    CurrentHost.link?.devices.pointerWishes[ObjectIdentifier(NSCursor.self)] = self === Self.arrow ? nil : (name, .max)
  }

  public func push() {
    Self.earlier.append(Self.current)
    set()
  }

  public func pop() { Self.pop() }
  public static func pop() { (earlier.popLast() ?? arrow).set() }
}
