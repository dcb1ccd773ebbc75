import TrellisCore

/// A shape for the pointer.
public struct PointerStyle: Hashable, Sendable {
  fileprivate let name: String

  public static let `default`: PointerStyle = PointerStyle(name: "default")
  public static let link: PointerStyle = PointerStyle(name: "pointer")
  public static let horizontalText: PointerStyle = PointerStyle(name: "text")
  public static let verticalText: PointerStyle = PointerStyle(name: "vertical-text")
  public static let rectSelection: PointerStyle = PointerStyle(name: "crosshair")
  public static let grabIdle: PointerStyle = PointerStyle(name: "grab")
  public static let grabActive: PointerStyle = PointerStyle(name: "grabbing")
  public static let zoomIn: PointerStyle = PointerStyle(name: "zoom-in")
  public static let zoomOut: PointerStyle = PointerStyle(name: "zoom-out")
  public static let columnResize: PointerStyle = PointerStyle(name: "col-resize")
  public static let rowResize: PointerStyle = PointerStyle(name: "row-resize")

  /// For an edge or a corner of a frame.
  public static func frameResize(position: FrameResizePosition, directions: FrameResizeDirection.Set = .all)
    -> PointerStyle
  {
    let opposite: [Character: Character] = ["n": "s", "s": "n", "w": "e", "e": "w"]
    let side: String = directions == .inward ? String(position.rawValue.compactMap { opposite[$0] }) : position.rawValue
    return PointerStyle(name: side + "-resize")
  }

  public static func columnResize(directions: HorizontalDirection.Set) -> PointerStyle {
    directions == .all ? .columnResize : .frameResize(position: directions == .leading ? .leading : .trailing)
  }

  public static func rowResize(directions: VerticalDirection.Set) -> PointerStyle {
    directions == .all ? .rowResize : .frameResize(position: directions == .up ? .top : .bottom)
  }
}

/// An edge or a corner of a frame.
public enum FrameResizePosition: String, CaseIterable, Sendable {
  case top = "n"
  case leading = "w"
  case bottom = "s"
  case trailing = "e"
  case topLeading = "nw"
  case topTrailing = "ne"
  case bottomLeading = "sw"
  case bottomTrailing = "se"
}

extension View {
  /// Sets the shape of the pointer while it is over this view, in a window.
  nonisolated public func pointerStyle(_ style: PointerStyle?) -> some View { modifier(Pointing(shape: style?.name)) }

  /// With `hidden`, hides the pointer while it is over this view, in a window.
  nonisolated public func pointerVisibility(_ visibility: Visibility) -> some View {
    modifier(Pointing(shape: visibility == .hidden ? "none" : nil))
  }

  /// Shows another view in place of this one while some modifier keys are held, as in a menu.
  nonisolated public func modifierKeyAlternate(_ modifiers: EventModifiers, @ViewBuilder _ alternate: () -> some View)
    -> some View
  {
    modifier(Alternating(modifiers: modifiers, alternate: alternate()))
  }

  /// Calls `action` when the user presses or lets go of any of some modifier keys, in a window that has the keyboard.
  nonisolated public func onModifierKeysChanged(
    mask: EventModifiers = .all, initial: Bool = false,
    _ action: @escaping (_ old: EventModifiers, _ new: EventModifiers) -> Void
  ) -> some View {
    modifier(Listening(mask: mask, isInitial: initial, action: action))
  }
}

private struct Pointing {
  let shape: String?
  @State var token: Token = Token()
  @Environment(\.hostLink) var link: HostLink?
  @Environment(\.pointerStyleDepth) var depth: Int
  @State var isHovered: Bool = false
}

extension Pointing: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let id: ObjectIdentifier = ObjectIdentifier(token)
    content.minorEnvironment(\.pointerStyleDepth, depth + 1)
      .onHover { isHovered = $0 }
      .onChange(of: isHovered ? shape : nil) { _, shape in link?.devices.pointerWishes[id] = shape.map { ($0, depth) } }
      .onDisappear { [link] in link?.devices.pointerWishes[id] = nil }
  }
}

extension EnvironmentValues {
  private enum PointerStyleDepthKey: EnvironmentKey {
    static var defaultValue: Int { 0 }
  }

  /// How many such modifiers are around a view. The innermost counts.
  fileprivate var pointerStyleDepth: Int {
    get { self[PointerStyleDepthKey.self] }
    set { self[PointerStyleDepthKey.self] = newValue }
  }
}

private struct Listening {
  let mask: EventModifiers
  let isInitial: Bool
  let action: (EventModifiers, EventModifiers) -> Void
  @Environment(\.hostLink) var link: HostLink?
}

extension Listening: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    // Ctrl stands for Command here, so an app that looks for either must find it.
    let held: EventModifiers = link?.devices.heldModifiers ?? []
    let both: EventModifiers = held.contains(.control) ? held.union(.command) : held
    content.onChange(of: both.intersection(mask), initial: isInitial, action)
  }
}

private struct Alternating<Alternate: View> {
  let modifiers: EventModifiers
  let alternate: Alternate
  @State var isHeld: Bool = false
}

extension Alternating: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    Group { if isHeld { alternate } else { content } }
      .onModifierKeysChanged(mask: modifiers, initial: true) { isHeld = !modifiers.isEmpty && $1 == modifiers }
  }
}
