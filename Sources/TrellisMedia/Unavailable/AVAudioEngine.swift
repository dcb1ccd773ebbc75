import Foundation

public typealias AVAudioNodeBus = Int
public typealias AVAudioNodeTapBlock = (AVAudioPCMBuffer, AVAudioTime) -> Void

/// A graph of sound that can be put together and never starts, since its microphone is denied.
public class AVAudioEngine: NSObject {
  public let inputNode: AVAudioInputNode = AVAudioInputNode()
  public let outputNode: AVAudioNode = AVAudioNode()
  public let mainMixerNode: AVAudioMixerNode = AVAudioMixerNode()

  public override init() {}

  public var isRunning: Bool { false }

  /// Always throws.
  public func start() throws { throw AVError.denied }

  public func attach(_ node: AVAudioNode) {}
  public func detach(_ node: AVAudioNode) {}
  public func connect(_ node1: AVAudioNode, to node2: AVAudioNode, format: AVAudioFormat?) {}
  public func prepare() {}
  public func pause() {}
  public func stop() {}
  public func reset() {}
}

/// A part of an engine. No sound passes it, so its taps are never called.
public class AVAudioNode: NSObject {
  /// No channels, as on a Mac with no microphone.
  public func outputFormat(forBus bus: AVAudioNodeBus) -> AVAudioFormat { AVAudioFormat() }
  public func inputFormat(forBus bus: AVAudioNodeBus) -> AVAudioFormat { AVAudioFormat() }
  public func removeTap(onBus bus: AVAudioNodeBus) {}
  public func reset() {}

  public func installTap(
    onBus bus: AVAudioNodeBus, bufferSize: AVAudioFrameCount, format: AVAudioFormat?,
    block tapBlock: @escaping AVAudioNodeTapBlock
  ) {}
}

/// The microphone of an engine.
public final class AVAudioInputNode: AVAudioNode {}

/// The mixer of an engine.
public final class AVAudioMixerNode: AVAudioNode {
  public var volume: Float = 1
  public var outputVolume: Float = 1
}
