import SwiftUI
import TrellisGraph

/// A player's latest frame, as large as fits. A new frame is only drawn: no body runs and nothing is laid out.
struct VideoScreen {
  let player: AVPlayer
}

extension VideoScreen: View, ElementView {
  var body: Never { noBody(Self.self) }

  static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    let screen: Attribute<VideoScreen> = view.attribute(in: context.subgraph)
    return context.makeElement { ScreenElement(screen, element: $0, in: context) }
  }
}

@MainActor
private final class ScreenElement: CustomElement {
  private let element: Element
  private let picture: Attribute<ImageItem?>

  init(_ screen: Attribute<VideoScreen>, element: Element, in context: ViewContext) {
    self.element = element
    picture = context.observingRule {
      screen.value.player
    } _: { player in
      player.frames.track()
      let frame: VideoFrame? = mediaLock.withLock { player.queue.first?.playback?.pipeline?.frame }
      guard let frame, let image: any DecodedImage = frame.picture() else { return nil }
      return ImageItem(image: image, size: frame.size, isTiled: false, interpolation: .low, isAntialiased: true)
    }
  }

  var isContained: Bool { true }

  func measure(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

  func draw(_ proposal: ProposedViewSize) -> DisplayList {
    let space: CGSize = element.presentedSize(for: proposal)
    let items: [DisplayItem] = [picture.value].compactMap { picture in
      guard let picture else { return nil }
      let scale: CGFloat = min(space.width / picture.size.width, space.height / picture.size.height)
      let size: CGSize = CGSize(width: picture.size.width * scale, height: picture.size.height * scale)
      let origin: CGPoint = CGPoint(x: (space.width - size.width) / 2, y: (space.height - size.height) / 2)
      return DisplayItem(.image(picture), frame: CGRect(origin: origin, size: size))
    }
    return element.item(of: items, size: space)
  }
}
