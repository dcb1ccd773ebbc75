import SwiftUI

/// What the modifiers of tips have set.
struct TipLook {
  var background: AnyShapeStyle? = nil
  var imageStyle: AnyShapeStyle? = nil
  var radius: CGFloat = 10
  var imageSize: CGSize = CGSize(width: 32, height: 32)
}

extension EnvironmentValues {
  @Entry var tipLook: TipLook = TipLook()
  @Entry var tipViewStyle: any TipViewStyle = MiniTipViewStyle()
}

extension View {
  /// Shows a tip in a popover while it is available.
  public func popoverTip(
    _ tip: (any Tip)?, isPresented: Binding<Bool>? = nil, arrowEdge: Edge? = nil,
    action: @escaping @MainActor (Tips.Action) -> Void = { _ in }
  ) -> some View {
    modifier(PopoverTip(tip: tip, isPresented: isPresented, arrowEdge: arrowEdge, action: action))
  }

  nonisolated public func tipViewStyle(_ style: some TipViewStyle) -> some View { environment(\.tipViewStyle, style) }

  nonisolated public func tipBackground(_ style: some ShapeStyle) -> some View {
    transformEnvironment(\.tipLook) { $0.background = AnyShapeStyle(style) }
  }

  nonisolated public func tipImageStyle(_ style: some ShapeStyle) -> some View {
    transformEnvironment(\.tipLook) { $0.imageStyle = AnyShapeStyle(style) }
  }

  nonisolated public func tipCornerRadius(_ cornerRadius: CGFloat, antialiased: Bool = true) -> some View {
    transformEnvironment(\.tipLook) { $0.radius = cornerRadius }
  }

  nonisolated public func tipImageSize(_ size: CGSize) -> some View {
    transformEnvironment(\.tipLook) { $0.imageSize = size }
  }
}

private struct PopoverTip: ViewModifier {
  let tip: (any Tip)?
  let isPresented: Binding<Bool>?
  let arrowEdge: Edge?
  let action: @MainActor (Tips.Action) -> Void
  /// A click outside puts a tip away without invalidating it.
  @State private var dismissed: String? = nil
  @Environment(\.tipLook) private var look: TipLook

  func body(content: Content) -> some View {
    let shown: AnyTip? = tip.flatMap {
      $0.shouldDisplay && (isPresented?.wrappedValue ?? ($0.id != dismissed)) ? AnyTip($0) : nil
    }
    let item: Binding<AnyTip?> = Binding(
      get: { shown },
      set: {
        guard $0 == nil else { return }
        isPresented?.wrappedValue = false
        if shown?.shouldDisplay == true { dismissed = shown?.id }
      })
    content.popover(item: item, arrowEdge: arrowEdge) { tip in
      TipContent(tip: tip.base, action: action)
        .frame(width: 300)
        .background(look.background ?? AnyShapeStyle(.clear))
        .presentationCompactAdaptation(.popover)
    }
    // A tab or a page under another keeps its state while it is away.
    .onAppear { dismissed = nil }
  }
}
