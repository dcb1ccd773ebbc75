import SwiftUI

/// The look of a tip.
@MainActor @preconcurrency
public protocol TipViewStyle {
  associatedtype Body: View
  typealias Configuration = TipViewStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a tip's view shows.
public struct TipViewStyleConfiguration {
  public let tip: any Tip
  public let actions: [Tips.Action]
  public var title: Text? { tip.title }
  public var message: Text? { tip.message }
  public var image: Image? { tip.image }
}

/// The usual look: an image beside a title, a message and actions, with a button that closes the tip.
public struct MiniTipViewStyle: TipViewStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View { MiniTip(configuration: configuration) }
}

extension TipViewStyle where Self == MiniTipViewStyle {
  nonisolated public static var miniTip: Self { Self() }
}

private struct MiniTip: View {
  let configuration: TipViewStyleConfiguration
  @Environment(\.tipLook) private var look: TipLook

  var body: some View {
    HStack(alignment: .top, spacing: 12) {
      configuration.image?.resizable().scaledToFit()
        .frame(width: look.imageSize.width, height: look.imageSize.height)
        .foregroundStyle(look.imageStyle ?? AnyShapeStyle(.tint))
      VStack(alignment: .leading, spacing: 4) {
        configuration.title.font(.headline)
        configuration.message.font(.subheadline).foregroundStyle(.secondary)
        ForEach(configuration.actions) { action in
          Button(action: action.handler, label: action.label).buttonStyle(.plain).foregroundStyle(.tint)
        }
      }
      .multilineTextAlignment(.leading)
      .fixedSize(horizontal: false, vertical: true)
      .frame(maxWidth: .infinity, alignment: .leading)
      Button("Close", systemImage: "xmark", action: close).labelStyle(.iconOnly).buttonStyle(.plain).foregroundStyle(
        .secondary)
    }
    .padding(12)
  }

  private func close() {
    configuration.tip.invalidate(reason: .tipClosed)
    TipStore.current.change { $0.closed.insert(configuration.tip.id) }
  }
}
