import Foundation
import TrellisCanvas
import TrellisFoundation

/// Whether windows are drawn with render nodes, or painted in software.
///
/// Nodes are only worth it on a GPU. That is found out in up to three steps, each of which starts more of the system
/// than the last: `init`, `checked(on:)` and `usesNodes(in:)`.
enum RendererChoice {
  /// Nothing needs OpenGL.
  case software
  /// The user has named one of GTK's renderers for a GPU, whatever that runs on.
  case nodes
  /// The machine seems to have a GPU.
  case nodesIfAccelerated

  /// Needs no GTK, and loads no library.
  init(environment: [String: String] = ProcessInfo.processInfo.environment, devices: String = "/dev/dri") {
    switch environment["GSK_RENDERER"]?.lowercased() {
    case "cairo":
      self = .software
    case "gl", "ngl", "opengl", "vulkan":
      self = .nodes
    default:
      let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: devices)) ?? []
      let hasGPU: Bool = names.contains { $0.hasPrefix("renderD") && access("\(devices)/\($0)", R_OK | W_OK) == 0 }
      self = hasGPU ? .nodesIfAccelerated : .software
    }
  }

  /// Asks OpenGL what it runs on, if that is still in doubt. Call it before the first window, so that GTK can still be
  /// told to use its Cairo renderer.
  @MainActor
  func checked(on display: Handle) -> RendererChoice {
    guard self == .nodesIfAccelerated else { return self }
    return Self.deviceName(on: display).map(Self.isHardware) == true ? self : .software
  }

  /// For a window that has been realized. GTK falls back to Cairo if its other renderers fail to start.
  @MainActor
  func usesNodes(in window: Handle) -> Bool {
    guard self != .software, let renderer: Handle = GSK.nativeGetRenderer(window) else { return false }
    return ["GskGLRenderer", "GskNglRenderer", "GskVulkanRenderer"].contains(String(cString: GSK.typeName(renderer)))
  }

  /// - Parameter name: What OpenGL calls its renderer.
  static func isHardware(_ name: String) -> Bool {
    // A virtual machine's driver may mention LLVM and be accelerated all the same.
    !["llvmpipe", "softpipe", "swrast", "software rasterizer", "swiftshader", "microsoft basic render"]
      .contains(where: name.lowercased().contains)
  }

  /// `nil` if OpenGL does not start.
  @MainActor
  static func deviceName(on display: Handle) -> String? {
    guard let context: Handle = GSK.displayCreateContext(display, nil) else { return nil }
    defer { GLib.objectUnref(context) }
    guard GSK.contextRealize(context, nil) != 0 else { return nil }
    GSK.contextMakeCurrent(context)
    defer { GSK.contextClearCurrent() }
    return GSK.getString.pointee(GSK.rendererName).map { String(cString: $0) }
  }
}
