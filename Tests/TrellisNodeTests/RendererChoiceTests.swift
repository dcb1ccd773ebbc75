import Foundation
import Testing
import TrellisCanvas
import TrellisFoundation

@testable import TrellisDesktop

struct RendererChoiceTests {
  private func choice(renderer: String?, devices: [String]) throws -> RendererChoice {
    let folder: URL = .temporaryDirectory.appending(path: "trellis-\(UUID())")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    for name: String in devices { try Data().write(to: folder.appending(path: name)) }
    // A device that cannot be opened, even by root.
    try FileManager.default.createSymbolicLink(atPath: folder.path + "/renderD129", withDestinationPath: "gone")
    return RendererChoice(environment: renderer.map { ["GSK_RENDERER": $0] } ?? [:], devices: folder.path)
  }

  @Test(arguments: [nil, "", "help"])
  func unlessARendererIsNamedItTakesARenderDevice(renderer: String?) throws {
    #expect(try choice(renderer: renderer, devices: ["card0", "renderD128"]) == .nodesIfAccelerated)
    #expect(try choice(renderer: renderer, devices: ["card0"]) == .software)
    #expect(RendererChoice(environment: [:], devices: "/no/such/folder") == .software)
  }

  @Test func aNamedRendererDecides() throws {
    #expect(try choice(renderer: "cairo", devices: ["renderD128"]) == .software)
    for name: String in ["gl", "ngl", "OpenGL", "vulkan"] { #expect(try choice(renderer: name, devices: []) == .nodes) }
  }

  @Test func softwareOpenGLIsKnownByItsName() {
    #expect(!RendererChoice.isHardware("llvmpipe (LLVM 15.0.6, 256 bits)"))
    #expect(!RendererChoice.isHardware("zink Vulkan 1.3(llvmpipe (LLVM 17.0.6, 256 bits))"))
    #expect(!RendererChoice.isHardware("virgl (LLVMPIPE (LLVM 15.0.7, 256 bits))"))
    #expect(RendererChoice.isHardware("AMD Radeon Graphics (renoir, LLVM 15.0.6, DRM 3.49)"))
    #expect(RendererChoice.isHardware("Mesa Intel(R) Xe Graphics (TGL GT2)"))
  }

  @MainActor @Test func aDisplayWithSoftwareOpenGLGetsNodesOnlyIfAsked() throws {
    _ = try SoftwareGL.shared
    let display: Handle = GTK.displayGetDefault()
    #expect(RendererChoice.deviceName(on: display)?.hasPrefix("llvmpipe") == true)
    #expect(RendererChoice.nodesIfAccelerated.checked(on: display) == .software)
    #expect(RendererChoice.nodes.checked(on: display) == .nodes)
  }
}
