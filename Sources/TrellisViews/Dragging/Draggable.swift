import Foundation
import TrellisCore

// While the drag lasts, a preview follows the pointer, and Escape cancels it.
extension View {
  /// Lets a value be dragged from the view, with a copy of the view as its preview.
  public func draggable(_ payload: @autoclosure @escaping () -> some Transferable) -> some View {
    onDrag { NSItemProvider(payload()) }
  }

  /// Lets a value be dragged from the view, with a preview of its own.
  public func draggable(
    _ payload: @autoclosure @escaping () -> some Transferable, @ViewBuilder preview: () -> some View
  ) -> some View {
    onDrag({ NSItemProvider(payload()) }, preview: preview)
  }

  /// Lets an item be dragged from the view, unless `action` gives none.
  public func itemProvider(_ action: (() -> NSItemProvider?)?) -> some View {
    modifier(DragSource<Never>(provide: action ?? { nil }, preview: nil, isEnabled: action != nil))
  }

  /// Lets an item be dragged from the view, with a copy of the view as its preview.
  public func onDrag(_ data: @escaping () -> NSItemProvider) -> some View {
    modifier(DragSource<Never>(provide: data, preview: nil))
  }

  /// Lets an item be dragged from the view, with a preview of its own.
  public func onDrag(_ data: @escaping () -> NSItemProvider, @ViewBuilder preview: () -> some View) -> some View {
    modifier(DragSource(provide: data, preview: preview()))
  }
}

private struct DragSource<Preview: View>: ViewModifier, BuiltInView {
  let provide: () -> NSItemProvider?
  /// `nil` for the view itself.
  let preview: Preview?
  var isEnabled: Bool = true

  @State var session: DragSession? = nil
  @Environment(\.currentInput) var input: CurrentInput
  @Environment(\.nativeWindow) var window: NativeWindow?
  @Environment(\.hostLink) var link: HostLink?

  func body(content: Content) -> some View {
    content.gesture(drag, isEnabled: isEnabled).floating(LayerStyle(.passive, at: .window) {}) {
      if let session, !session.hasLeft {
        ZStack { if let preview { preview.fixedSize() } else { content } }.modifier(Following(session: session))
      }
    }
  }

  private var drag: some Gesture {
    DragGesture(coordinateSpace: .global)
      .onChanged { drag in
        session?.follow(drag, input: input)
        guard let window, let size: CGSize = link?.services?.windowSize.value else { return }
        if !CGRect(origin: .zero, size: size).contains(drag.location) {
          session?.leave(window, report: EnvironmentValues(of: link).report)
        }
      }
      .onEnded {
        session?.follow($0, input: input)
        session?.drop()
      }
      .onUnderWay(isEscapable: true) { isUnderWay in
        session?.leave()
        session = isUnderWay ? provide().map { DragSession([$0]) } : nil
      }
  }
}

/// The only view that a step of the drag updates.
private struct Following: ViewModifier, BuiltInView {
  let session: DragSession

  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.layoutDirection) var direction: LayoutDirection

  func body(content: Content) -> some View {
    let frame: CGRect = session.frame
    content.environment(\.layoutDirection, direction)
      .frame(width: frame.width, height: frame.height)
      .opacity(look.metrics.controls.dragPreviewOpacity)
      .position(x: frame.midX, y: frame.midY)
      .environment(\.layoutDirection, .leftToRight)
      .decorative()
  }
}
