import Foundation
import TrellisCore

/// A column of options that scrolls, with the chosen one on a band in the middle. A click chooses another.
struct WheelPicker<Label: View, Value: Hashable, Content: View> {
  let label: Label
  let options: Options<Value, Content>
  @Environment(\.look) var look: Look
}

extension WheelPicker: View, BuiltInView {
  var body: some View {
    let wheel: LookMetrics.Wheel = look.metrics.pickers.wheel
    GeometryReader { space in
      ScrollViewReader { proxy in
        ScrollView {
          VStack(spacing: 0) { options.shown(as: .wheel) }.checkingTags(for: options.chosen)
            // So that the first and the last can reach the middle.
            .padding(.vertical, max(0, space.size.height - wheel.rowHeight) / 2)
        }
        .scrollIndicators(.hidden)
        .onChange(of: options.chosen, initial: true) { proxy.scrollTo(WheelBand(), anchor: .center) }
      }
    }
    .mask(LinearGradient(colors: [.clear, .black, .black, .clear], startPoint: .top, endPoint: .bottom))
    .frame(idealWidth: 320, minHeight: wheel.rowHeight, idealHeight: wheel.height, maxHeight: wheel.height)
    .background { HStack { label }.spokenOnly() }
  }
}

struct WheelRow<Label: View> {
  let label: Label
  let isChosen: Bool
  @Environment(\.look) var look: Look
}

extension WheelRow: View, BuiltInView {
  var body: some View {
    let wheel: LookMetrics.Wheel = look.metrics.pickers.wheel
    label.font(.title3).lineLimit(1).opacity(isChosen ? 1 : 0.45).frame(maxWidth: .infinity, minHeight: wheel.rowHeight)
      .background {
        if isChosen {
          RoundedRectangle(cornerRadius: wheel.bandCornerRadius).fill(wheel.bandStyle).padding(.horizontal, 8).id(
            WheelBand())
        }
      }
  }
}

/// The id of the band behind the chosen option.
private struct WheelBand: Hashable {}
