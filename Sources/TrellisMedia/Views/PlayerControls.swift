import SwiftUI

/// The bar with which the user plays, pauses, seeks and mutes.
struct PlayerControls: View, BuiltInView {
  private enum Part {
    case play, position, mute
  }

  let player: AVPlayer
  let isHovered: Bool
  @Environment(\.isEnabled) private var isEnabled: Bool
  @FocusState private var focus: Part?

  var body: some View {
    let _ = player.changes.track()
    // Apps disable a player to show a video with no controls.
    if isEnabled, player.rate == 0 || isHovered || focus != nil {
      HStack {
        button(isPlaying ? "Pause" : "Play", symbol: isPlaying ? "pause.fill" : "play.fill", action: togglePlaying)
          .focused($focus, equals: .play)
          .disabled(player.status == .failed)
        if player.status == .failed {
          Text("This cannot be played.").frame(maxWidth: .infinity)
        } else {
          TimelineView(.animation(minimumInterval: 0.25, paused: !isPlaying)) { _ in position }
        }
        button(
          player.isMuted ? "Unmute" : "Mute", symbol: player.isMuted ? "speaker.slash.fill" : "speaker.wave.2.fill"
        ) {
          player.isMuted.toggle()
        }
        .focused($focus, equals: .mute)
      }
      .padding(8)
      .foregroundStyle(.white)
      .background(.black.opacity(0.6))
      .environment(\.colorScheme, .dark)
    }
  }

  private var isPlaying: Bool { player.rate > 0 }
  /// Not a number for a live stream.
  private var duration: TimeInterval { player.currentItem?.duration.seconds ?? .nan }

  private var position: some View {
    let seconds: TimeInterval = player.currentTime().seconds
    let place: Binding<TimeInterval> = Binding {
      seconds
    } set: { [player] in
      player.seek(to: CMTime(measured: $0))
    }
    return HStack {
      Text(verbatim: Self.clock(seconds))
      if duration > 0 {
        Slider(value: place, in: 0...duration).accessibilityLabel("Position").focused($focus, equals: .position)
        Text(verbatim: Self.clock(duration))
      } else {
        Spacer()
      }
    }
    .font(.caption.monospacedDigit())
  }

  private func button(_ label: LocalizedStringKey, symbol: String, action: @escaping @MainActor () -> Void) -> some View
  {
    Button(action: action) { Image(systemName: symbol).frame(width: 24).contentShape(Rectangle()) }
      .buttonStyle(.plain)
      .accessibilityLabel(label)
  }

  private func togglePlaying() {
    guard !isPlaying else { return player.pause() }
    if player.currentTime().seconds >= duration { player.seek(to: .zero) }
    player.play()
  }

  private static func clock(_ time: TimeInterval) -> String {
    let seconds: Int = Int(time)
    guard seconds >= 3600 else { return String(format: "%ld:%02ld", seconds / 60, seconds % 60) }
    return String(format: "%ld:%02ld:%02ld", seconds / 3600, seconds / 60 % 60, seconds % 60)
  }
}
