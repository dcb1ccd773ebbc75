import Foundation
import TrellisCore

/// A phone's alert, in the middle of the window, or its choice of actions, at the bottom.
struct PhoneDialog<Message: View, Buttons: View> {
  let isAtBottom: Bool
  let title: Text?
  let message: Message
  let buttons: Buttons
  let cancel: @MainActor () -> Void
}

extension PhoneDialog: View, BuiltInView {
  var body: some View {
    let width: CGFloat = isAtBottom ? 420 : 270
    let column: some View = VStack(spacing: 0) {
      heading
      DialogButtons(gap: .zero, widest: width, allowsPair: !isAtBottom, fieldMargin: 14) {
        buttons.textFieldStyle(.roundedBorder).controlSize(isAtBottom ? .large : .regular)
      }
    }
    let hugging: Hugging = Hugging(width: width)
    hugging { ScrollView { column } }
      .background(.background.secondary)
      .clipShape(.rect(cornerRadius: 14))
      .environment(\.isRaised, true)
      .padding(8)
      .frame(
        minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity, alignment: isAtBottom ? .bottom : .center
      )
      .background { Dimming().onTapGesture { if isAtBottom { cancel() } }.accessibilityHidden(true) }
  }

  @MainActor @ViewBuilder private var heading: some View {
    if title != nil || Message.self != EmptyView.self {
      VStack(spacing: 4) {
        title?.font(isAtBottom ? .footnote.weight(.semibold) : .headline).accessibilityAddTraits(.isHeader)
        message.font(.footnote)
      }
      .foregroundStyle(isAtBottom ? Color.secondary : .primary).multilineTextAlignment(.center)
      .padding(.horizontal, 16).padding(.vertical, isAtBottom ? 14 : 19)
    }
  }
}

/// Makes a scroll view as high as its content, or as there is room for.
private struct Hugging: Layout {
  let width: CGFloat

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let width: CGFloat = min(width, proposal.width ?? width)
    let height: CGFloat = subviews[0].sizeThatFits(ProposedViewSize(width: width, height: nil)).height
    return CGSize(width: width, height: min(height, proposal.height ?? height))
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    subviews[0].place(in: bounds)
  }
}

/// A strip of a phone's dialog. The lines around it are cut off where they meet the dialog's edge.
struct PhoneDialogButton<Label: View> {
  let role: ButtonRole?
  let label: Label
  let choose: @MainActor () -> Void
  @Environment(\.controlSize) var size: ControlSize
}

extension PhoneDialogButton: View, BuiltInView {
  var body: some View {
    let text: some View = HStack { label }
      .font(size == .large ? .title3 : .body).fontWeight(role == .cancel ? .semibold : nil)
      .multilineTextAlignment(.center).padding(8).frame(maxWidth: .infinity, minHeight: size == .large ? 56 : 44)
    ButtonFace(kind: .borderless, role: role, label: text, action: choose)
      .background(alignment: .top) { VStack { Divider() } }
      .background(alignment: .leading) { HStack { Divider() }.offset(x: -1) }
  }
}
