// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

public let AVSpeechUtteranceMinimumSpeechRate: Float = 0
public let AVSpeechUtteranceDefaultSpeechRate: Float = 0.5
public let AVSpeechUtteranceMaximumSpeechRate: Float = 1

/// Where speech would stop.
public enum AVSpeechBoundary: Int, Sendable {
  case immediate, word
}

/// How good a voice is.
public enum AVSpeechSynthesisVoiceQuality: Int, Sendable {
  case `default` = 1
  case enhanced, premium
}

/// How a voice sounds.
public enum AVSpeechSynthesisVoiceGender: Int, Sendable {
  case unspecified, male, female
}

/// A voice. None is installed.
public final class AVSpeechSynthesisVoice: NSObject, Sendable {
  public init?(language: String?) { nil }
  public init?(identifier: String) { nil }

  public static func speechVoices() -> [AVSpeechSynthesisVoice] { [] }
  public static func currentLanguageCode() -> String { Locale.preferredLanguages.first ?? "en-US" }

  public var identifier: String { "" }
  public var name: String { "" }
  public var language: String { "" }
  public var quality: AVSpeechSynthesisVoiceQuality { .default }
  public var gender: AVSpeechSynthesisVoiceGender { .unspecified }
}

/// Text to speak, and how.
public class AVSpeechUtterance: NSObject, @unchecked Sendable {
  public let speechString: String
  public var voice: AVSpeechSynthesisVoice? = nil
  public var rate: Float = AVSpeechUtteranceDefaultSpeechRate
  public var pitchMultiplier: Float = 1
  public var volume: Float = 1
  public var preUtteranceDelay: TimeInterval = 0
  public var postUtteranceDelay: TimeInterval = 0
  public var prefersAssistiveTechnologySettings: Bool = false

  public init(string: String) {
    speechString = string
  }
}

/// Hears that an utterance was cancelled. None starts or finishes, so Apple's other methods are never called.
public protocol AVSpeechSynthesizerDelegate: NSObjectProtocol {
  @MainActor @preconcurrency
  func speechSynthesizer(_ synthesizer: AVSpeechSynthesizer, didCancel utterance: AVSpeechUtterance)
}

extension AVSpeechSynthesizerDelegate {
  public func speechSynthesizer(_ synthesizer: AVSpeechSynthesizer, didCancel utterance: AVSpeechUtterance) {}
}

/// A speaker with no voice, which cancels all that it is given.
public class AVSpeechSynthesizer: NSObject, @unchecked Sendable {
  public weak var delegate: (any AVSpeechSynthesizerDelegate)? = nil
  public var usesApplicationAudioSession: Bool = true

  public override init() {}

  public var isSpeaking: Bool { false }
  public var isPaused: Bool { false }

  public func speak(_ utterance: AVSpeechUtterance) {
    Notices.tell("Speech synthesis is unavailable in Trellis.", hint: "The app is told that its speech was cancelled.")
    DispatchQueue.main.async { self.delegate?.speechSynthesizer(self, didCancel: utterance) }
  }

  @discardableResult public func stopSpeaking(at boundary: AVSpeechBoundary) -> Bool { false }
  @discardableResult public func pauseSpeaking(at boundary: AVSpeechBoundary) -> Bool { false }
  @discardableResult public func continueSpeaking() -> Bool { false }
}
