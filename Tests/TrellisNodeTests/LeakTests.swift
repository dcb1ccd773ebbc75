import SwiftUI
import Testing

@testable import TrellisDesktop

@MainActor
struct LeakTests {
  @Observable
  fileprivate final class Model {
    var isShown: Bool = true
  }

  /// Knows when GTK has freed a texture. The address that GTK clears then is valid for as long as this lives.
  private final class Watch {
    private let address: Out<Handle?> = .allocate(capacity: 1)

    init(_ texture: Handle) {
      address.initialize(to: texture)
      Calls.addWeakPointer(texture, address)
    }

    deinit {
      if let texture: Handle = address.pointee { Calls.removeWeakPointer(texture, address) }
      address.deallocate()
    }

    var isAlive: Bool { address.pointee != nil }
  }

  private struct Everything: View {
    let model: Model

    var body: some View {
      let samples: [Sample] = Sample.exact + Sample.blends + Sample.smoothed + Sample.text + Sample.filtered
      LazyVGrid(columns: Array(repeating: GridItem(.fixed(110)), count: 9)) {
        ForEach(model.isShown ? samples + Sample.materials : [], id: \.name) { $0.view }
      }
      // A node of any kind that is not freed would keep a texture under it alive.
      .overlay {
        if model.isShown {
          Image(systemName: "star").opacity(0.5).hueRotation(.degrees(9)).blur(radius: 2).shadow(radius: 2)
            .clipShape(.circle).mask(Color.black).rotationEffect(.degrees(9)).blendMode(.multiply)
        }
      }
    }
  }

  @Test func whatAFrameNoLongerShowsIsFreed() throws {
    let model: Model = Model()
    let stage: Stage = try Stage(Everything(model: model), size: CGSize(width: 1100, height: 900))
    let watches: [Watch] = stage.nodes.ofKind("Texture").map { Watch(Calls.nodeTexture($0.handle)) }
    #expect(watches.count(where: \.isAlive) > 20)
    #expect(stage.presenter.builder.lists.count > 200)
    model.isShown = false
    stage.presenter.show(stage.host.viewGraph.nextFrame(), scale: 1)
    #expect(watches.count(where: \.isAlive) == 0)
    #expect(stage.presenter.builder.textures.count == 0)
    #expect(stage.presenter.builder.lists.count == 0)
  }

  @Test func aTextureLetsGoOfItsPixels() throws {
    _ = try SoftwareGL.shared
    var node: RenderNode? = nil
    weak var pixels: ImageSurface? = nil
    do {
      let surface: ImageSurface = try ImageSurface(width: 3, height: 3)
      pixels = surface
      node = .texture(surface)
    }
    #expect(withExtendedLifetime(node) { pixels != nil })
    node = nil
    #expect(pixels == nil)
  }
}
