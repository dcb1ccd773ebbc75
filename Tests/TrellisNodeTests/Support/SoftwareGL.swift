import Foundation
import TrellisCanvas
import TrellisCore

@testable import TrellisDesktop

/// The renderer that GTK would give a window on a GPU, here on Mesa's software OpenGL and an X server of its own.
@MainActor
final class SoftwareGL {
  struct Failure: Error {
    let reason: String
  }

  private static let instance: Result<SoftwareGL, any Error> = Result { try SoftwareGL() }
  static var shared: SoftwareGL { get throws { try instance.get() } }

  private let server: Process = Process()
  private let renderer: Handle
  /// A window keeps its last tree too. GTK 4.8 relies on that, since it finds the last frame's textures by address.
  private var last: RenderNode? = nil

  private init() throws {
    // The server ends when this process lets go of it.
    let output: Pipe = Pipe()
    server.executableURL = URL(filePath: "/usr/bin/env")
    server.arguments = ["--default-signal", "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-terminate"]
    server.standardOutput = output
    server.standardError = FileHandle.nullDevice
    try server.run()
    var answer: Data = Data()
    while answer.last != UInt8(ascii: "\n") {
      guard let byte: Data = try output.fileHandleForReading.read(upToCount: 1) else {
        throw Failure(reason: "Xvfb did not start.")
      }
      answer += byte
    }
    try GTK.library.require()
    let usual: String = (14..<18).contains(GSK.minorVersion()) ? "ngl" : "gl"
    let settings: [String: String] = [
      "DISPLAY": ":" + String(decoding: answer.dropLast(), as: UTF8.self), "GDK_BACKEND": "x11", "GTK_A11Y": "none",
      "LIBGL_ALWAYS_SOFTWARE": "1",
      "GSETTINGS_BACKEND": "memory", "DBUS_SESSION_BUS_ADDRESS": "disabled:",
      "GSK_RENDERER": ProcessInfo.processInfo.environment["GSK_RENDERER"] ?? usual,
    ]
    // Other tests may share the process.
    let old: [String: String] = ProcessInfo.processInfo.environment
    for (name, value) in settings { setenv(name, value, 1) }
    defer { for name: String in settings.keys { _ = old[name].map { setenv(name, $0, 1) } ?? unsetenv(name) } }
    GTK.disableSetLocale()
    guard GTK.initCheck() != 0 else { throw Failure(reason: "GTK did not start.") }
    renderer = Calls.rendererNew(Calls.surfaceNew(GTK.displayGetDefault()))
    guard String(cString: GSK.typeName(renderer)) != "GskCairoRenderer" else {
      throw Failure(reason: "OpenGL did not start. It needs the package libgl1-mesa-dri.")
    }
    // GSK only complains about a node that it cannot use.
    _ = Calls.setFatal("Gsk", Calls.errorOrCritical)
  }

  /// Draws a presenter's frame as a window would at some scale.
  func image(of presenter: NodePresenter, at origin: CGPoint = .zero, size: CGSize, scale: CGFloat) throws
    -> ImageSurface
  {
    let surface: ImageSurface = try ImageSurface(
      width: Int((size.width * scale).rounded(.up)), height: Int((size.height * scale).rounded(.up)))
    let snapshot: Handle = GSK.snapshotNew()
    presenter.snapshot(into: snapshot)
    guard let tree: Handle = GSK.snapshotFreeToNode(snapshot) else { throw Failure(reason: "There are no nodes.") }
    let scaled: RenderNode = RenderNode(taking: tree).moved(by: origin).stretched(
      by: CGAffineTransform(scaleX: scale, y: scale))
    let area: CGRect = CGRect(
      x: (origin.x * scale).rounded(), y: (origin.y * scale).rounded(), width: CGFloat(surface.width),
      height: CGFloat(surface.height))
    let texture: Handle = Calls.render(renderer, scaled.handle, area.floats)
    last = scaled
    defer { GLib.objectUnref(texture) }
    surface.withPixels { Calls.download(texture, $0.baseAddress, UInt(surface.width * 4)) }
    return surface
  }
}

/// What only the tests call.
enum Calls {
  private static var library: SharedLibrary { GSK.library }

  static let errorOrCritical: Int32 = 12
  static let setFatal: @convention(c) (CString, Int32) -> Int32 = library.function("g_log_set_fatal_mask")
  static let surfaceNew: @convention(c) (Handle) -> Handle = library.function("gdk_surface_new_toplevel")
  static let rendererNew: @convention(c) (Handle) -> Handle = library.function("gsk_renderer_new_for_surface")
  static let render: @convention(c) (Handle, Handle, UnsafeRawPointer) -> Handle =
    library.function("gsk_renderer_render_texture")
  static let download: @convention(c) (Handle, UnsafeMutableRawPointer?, UInt) -> Void =
    library.function("gdk_texture_download")
  static let nodeTexture: @convention(c) (Handle) -> Handle = library.function("gsk_texture_node_get_texture")
  static let addWeakPointer: @convention(c) (Handle, Out<Handle?>) -> Void =
    library.function("g_object_add_weak_pointer")
  static let removeWeakPointer: @convention(c) (Handle, Out<Handle?>) -> Void =
    library.function("g_object_remove_weak_pointer")
}
