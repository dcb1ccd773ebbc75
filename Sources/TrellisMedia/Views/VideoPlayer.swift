import SwiftUI

/// Shows a player's video, with controls while it is paused or under the pointer.
public struct VideoPlayer<VideoOverlay: View> {
  private let player: AVPlayer?
  private let overlay: VideoOverlay
  @State private var isHovered: Bool = false

  /// Creates one with views between the video and its controls.
  @MainActor
  public init(player: AVPlayer?, @ViewBuilder videoOverlay: () -> VideoOverlay) {
    self.player = player
    overlay = videoOverlay()
  }

  @MainActor
  public init(player: AVPlayer?) where VideoOverlay == EmptyView {
    self.init(player: player) { EmptyView() }
  }
}

extension VideoPlayer: View, BuiltInView {
  public var body: some View {
    Color.black
      .overlay { if let player { VideoScreen(player: player) } }
      .overlay { overlay }
      .overlay(alignment: .bottom) { if let player { PlayerControls(player: player, isHovered: isHovered) } }
      .onHover { isHovered = $0 }
  }
}
