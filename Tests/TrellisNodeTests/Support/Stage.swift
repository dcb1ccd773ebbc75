import SwiftUI
import Testing
import TrellisTesting

@testable import TrellisDesktop

/// A view whose frames go to a `NodePresenter`.
@MainActor
final class Stage {
  /// A file with a small picture that is partly clear.
  static let imagePath: String = URL(filePath: #filePath)
    .appending(path: "../../../TrellisCanvasTests/Images/Samples/flag.png").standardized.path

  let host: TestHost
  let presenter: NodePresenter = NodePresenter(origin: { .zero }, redraw: {})
  var scale: CGFloat
  private(set) var frame: Frame

  private let gl: SoftwareGL

  init(_ view: some View, size: CGSize = CGSize(width: 160, height: 100), scale: CGFloat = 1) throws {
    gl = try SoftwareGL.shared
    host = try TestHost(view, size: size, textMetrics: .real, tracing: false)
    self.scale = scale
    frame = host.viewGraph.nextFrame()
    presenter.show(frame, scale: scale)
  }

  /// Each node of the tree, once.
  var nodes: [RenderNode] {
    var found: [ObjectIdentifier: RenderNode] = [:]
    func add(_ node: RenderNode) {
      if found.updateValue(node, forKey: ObjectIdentifier(node)) == nil { node.children.forEach(add) }
    }
    presenter.tree.map(add)
    return Array(found.values)
  }

  /// Shows the next frame, and returns the nodes that the last did not have.
  @discardableResult
  func step(_ change: () -> Void) -> [RenderNode] {
    let old: [RenderNode] = nodes
    change()
    frame = host.viewGraph.nextFrame()
    presenter.show(frame, scale: scale)
    let known: Set<ObjectIdentifier> = Set(old.map(ObjectIdentifier.init))
    return withExtendedLifetime(old) { nodes.filter { !known.contains(ObjectIdentifier($0)) } }
  }

  func image() throws -> ImageSurface { try gl.image(of: presenter, size: frame.size, scale: scale) }

  /// What Cairo paints for the frame.
  func paintedImage() throws -> ImageSurface { try frame.image(scale: scale, background: frame.background) }

  /// What a presenter shows that has seen no frame before this one.
  func freshImage(at origin: CGPoint = .zero) throws -> ImageSurface {
    let fresh: NodePresenter = NodePresenter(origin: { origin }, redraw: {})
    fresh.show(frame, scale: scale)
    return try gl.image(of: fresh, at: origin, size: frame.size, scale: scale)
  }

  /// If the pictures are further apart than the limit, records that, and saves both to look at.
  func expect(_ reference: ImageSurface, within limit: Difference, _ name: String) throws {
    let picture: ImageSurface = try image()
    let difference: Difference = Difference(of: picture, from: reference)
    if difference.isWithin(limit) { return }
    let stem: String = URL.temporaryDirectory.appending(path: "trellis-nodes-\(name)-\(scale)").path
    try picture.png().write(to: URL(filePath: stem + "-seen.png"))
    try reference.png().write(to: URL(filePath: stem + "-wanted.png"))
    Issue.record("\(name) at a scale of \(scale): \(difference), and the limit is \(limit). See \(stem)-*.png.")
  }
}

extension [RenderNode] {
  /// Those of a kind, such as "Texture".
  @MainActor
  func ofKind(_ kind: String) -> [RenderNode] {
    filter { String(cString: GSK.typeName($0.handle)) == "Gsk\(kind)Node" }
  }
}
