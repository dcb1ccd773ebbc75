import Foundation
import TrellisCore

/// Goes around the views of a window, and gives it its header bar.
struct WindowHeader {
  let window: NativeWindow
  /// `nil` for a window with no menu.
  let commands: CommandBoard?
  @State var claims: [Post<HeaderClaim>] = []
}

extension WindowHeader: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let link: HeaderLink = HeaderLink(window: window, board: $claims, hasMenu: commands != nil)
    HeaderLayout {
      ZStack { OwnBar(header: link, commands: commands) }
      Centred { content }.coordinateSpace(name: HeaderLink.space).environment(\.header, link)
      ZStack { HeaderEnds(header: link, commands: commands) }
    }
  }
}

/// What is above the window's views while their own bars are not the header.
private struct OwnBar: View, BuiltInView {
  let header: HeaderLink
  let commands: CommandBoard?
  @Environment(\.controlLook) private var look: ControlLook

  var body: some View {
    if !header.isMerged, header.window.drawsFrame, !header.window.isFullScreen {
      let room: HeaderRoom = header.wholeRoom
      let title: Text = Text(header.window.status ?? header.window.title).font(.title3.weight(.semibold))
      VStack(spacing: 0) {
        // In a narrow window, the title gives up the middle for the room beside the buttons.
        ViewThatFits(in: .horizontal) {
          title.padding(.horizontal, max(room.leading, room.trailing))
          title.padding(.leading, room.leading).padding(.trailing, room.trailing)
        }
        .lineLimit(1).allowsHitTesting(false).accessibilityHidden(true).padding(.horizontal, look.metrics.bars.margin)
        .frame(maxWidth: .infinity, minHeight: HeaderRoom.height)
        .background { WindowHandle(window: header.window, isEnabled: true) }
        Divider()
      }
    } else if let commands, commands.needsRow(in: header) {
      MenuBar(commands: commands)
    }
  }
}

/// The window's buttons and its menu, over the ends of the header.
private struct HeaderEnds: View, BuiltInView {
  let header: HeaderLink
  let commands: CommandBoard?

  var body: some View {
    let window: NativeWindow = header.window
    let hasBar: Bool = header.isMerged || window.drawsFrame && !window.isFullScreen
    HStack(spacing: 0) {
      ForEach(window.leadingButtons, id: \.self) { WindowButton(kind: $0, window: window) }
      Spacer(minLength: 0)
      if let commands, !commands.needsRow(in: header) { PrimaryMenu(commands: commands, hasButton: hasBar) }
      ForEach(window.trailingButtons, id: \.self) { WindowButton(kind: $0, window: window) }
    }
    .padding(.horizontal, 6)
    .frame(height: hasBar ? HeaderRoom.height : 0)
  }
}

extension CommandBoard {
  /// Under a window manager's title bar, an app that has commands and no bar gets a row of menus.
  fileprivate func needsRow(in header: HeaderLink) -> Bool {
    !header.window.drawsFrame && !header.isMerged && posts.wrappedValue.contains { !$0.value.isStandard }
  }
}

extension ProposedViewSize {
  /// The size, if it is one that a window can have, and not a question about the least, the ideal or the most.
  fileprivate var ofWindow: CGSize? {
    guard let width, let height, width > 0, height > 0, width.isFinite, height.isFinite else { return nil }
    return CGSize(width: width, height: height)
  }
}

/// A bar, the views under it, and what lies over the top. It fills a window, whose limits are still those of its views.
private struct HeaderLayout: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    if let size: CGSize = proposal.ofWindow { return size }
    let content: CGSize = subviews[1].sizeThatFits(proposal)
    return CGSize(
      width: max(content.width, subviews[2].sizeThatFits(.unspecified).width),
      height: content.height + subviews[0].sizeThatFits(.unspecified).height)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    let across: ProposedViewSize = ProposedViewSize(width: bounds.width, height: nil)
    let top: CGFloat = subviews[0].sizeThatFits(across).height
    subviews[0].place(at: bounds.origin, proposal: across)
    subviews[1].place(in: bounds.divided(atDistance: top, from: .minYEdge).remainder)
    subviews[2].place(at: bounds.origin, proposal: across)
  }

  /// With no answer, the root would have all the views laid out at the window's least size too, to look for a guide.
  func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) -> CGFloat? {
    guide == .center ? bounds.midX : nil
  }
}

/// Centres its one view in a window's room, as the root of a host does.
private struct Centred: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    proposal.ofWindow ?? subviews[0].sizeThatFits(proposal)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    subviews[0].place(in: bounds)
  }
}
