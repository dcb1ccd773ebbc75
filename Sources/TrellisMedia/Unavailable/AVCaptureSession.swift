import Foundation

/// What would feed a capture session.
public class AVCaptureInput: NSObject {}

/// A device as an input. None can be made.
public final class AVCaptureDeviceInput: AVCaptureInput {
  public let device: AVCaptureDevice

  public init(device: AVCaptureDevice) throws { throw AVError.denied }
}

/// What would take a capture session's media.
public class AVCaptureOutput: NSObject {}

/// A session that takes no input or output, and never runs.
public final class AVCaptureSession: NSObject {
  public enum Preset: Sendable {
    case low, medium, high, photo, vga640x480, hd1280x720, hd1920x1080, hd4K3840x2160
  }

  public var sessionPreset: Preset = .high

  public var isRunning: Bool { false }
  public var inputs: [AVCaptureInput] { [] }
  public var outputs: [AVCaptureOutput] { [] }

  public func canSetSessionPreset(_ preset: Preset) -> Bool { false }
  public func canAddInput(_ input: AVCaptureInput) -> Bool { false }
  public func canAddOutput(_ output: AVCaptureOutput) -> Bool { false }
  public func addInput(_ input: AVCaptureInput) {}
  public func addOutput(_ output: AVCaptureOutput) {}
  public func removeInput(_ input: AVCaptureInput) {}
  public func removeOutput(_ output: AVCaptureOutput) {}
  public func beginConfiguration() {}
  public func commitConfiguration() {}
  public func stopRunning() {}

  public func startRunning() {
    Notices.tell(AVError.denied.description, hint: "The app is told that it may not use the camera.")
  }
}
