import Foundation

/// Taps and buzzes, laid out in time.
public final class CHHapticPattern {
  public let duration: TimeInterval

  public init(events: [CHHapticEvent], parameters: [CHHapticDynamicParameter]) throws {
    duration = events.map { $0.relativeTime + $0.duration }.max() ?? 0
  }

  public convenience init(events: [CHHapticEvent], parameterCurves: [CHHapticParameterCurve]) throws {
    try self.init(events: events, parameters: [])
  }

  public init(contentsOf ahapURL: URL) throws { throw CHHapticError.unavailable }
}

/// One tap, buzz or sound.
public final class CHHapticEvent {
  /// What an event plays.
  public struct EventType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let hapticTransient: Self = Self(rawValue: "hapticTransient")
    public static let hapticContinuous: Self = Self(rawValue: "hapticContinuous")
    public static let audioContinuous: Self = Self(rawValue: "audioContinuous")
    public static let audioCustom: Self = Self(rawValue: "audioCustom")
  }

  /// A quality of an event.
  public struct ParameterID: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let hapticIntensity: Self = Self(rawValue: "hapticIntensity")
    public static let hapticSharpness: Self = Self(rawValue: "hapticSharpness")
    public static let attackTime: Self = Self(rawValue: "attackTime")
    public static let decayTime: Self = Self(rawValue: "decayTime")
    public static let releaseTime: Self = Self(rawValue: "releaseTime")
    public static let sustained: Self = Self(rawValue: "sustained")
    public static let audioVolume: Self = Self(rawValue: "audioVolume")
    public static let audioPitch: Self = Self(rawValue: "audioPitch")
    public static let audioPan: Self = Self(rawValue: "audioPan")
    public static let audioBrightness: Self = Self(rawValue: "audioBrightness")
  }

  public let type: EventType
  public let eventParameters: [CHHapticEventParameter]
  public var relativeTime: TimeInterval
  public var duration: TimeInterval

  public init(
    eventType: EventType, parameters: [CHHapticEventParameter], relativeTime: TimeInterval, duration: TimeInterval = 0
  ) {
    type = eventType
    eventParameters = parameters
    self.relativeTime = relativeTime
    self.duration = duration
  }
}

/// The amount of one quality of an event.
public final class CHHapticEventParameter {
  public var parameterID: CHHapticEvent.ParameterID
  public var value: Float

  public init(parameterID: CHHapticEvent.ParameterID, value: Float) {
    self.parameterID = parameterID
    self.value = value
  }
}

/// A change to a pattern while it plays.
public final class CHHapticDynamicParameter {
  /// What is changed.
  public struct ID: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let hapticIntensityControl: Self = Self(rawValue: "hapticIntensityControl")
    public static let hapticSharpnessControl: Self = Self(rawValue: "hapticSharpnessControl")
    public static let hapticAttackTimeControl: Self = Self(rawValue: "hapticAttackTimeControl")
    public static let hapticDecayTimeControl: Self = Self(rawValue: "hapticDecayTimeControl")
    public static let hapticReleaseTimeControl: Self = Self(rawValue: "hapticReleaseTimeControl")
    public static let audioVolumeControl: Self = Self(rawValue: "audioVolumeControl")
    public static let audioPitchControl: Self = Self(rawValue: "audioPitchControl")
    public static let audioPanControl: Self = Self(rawValue: "audioPanControl")
    public static let audioBrightnessControl: Self = Self(rawValue: "audioBrightnessControl")
  }

  public var parameterID: ID
  public var value: Float
  public var relativeTime: TimeInterval

  public init(parameterID: ID, value: Float, relativeTime: TimeInterval) {
    self.parameterID = parameterID
    self.value = value
    self.relativeTime = relativeTime
  }
}

/// A gradual change to a pattern while it plays.
public final class CHHapticParameterCurve {
  /// The value at one time.
  public final class ControlPoint {
    public var relativeTime: TimeInterval
    public var value: Float

    public init(relativeTime: TimeInterval, value: Float) {
      self.relativeTime = relativeTime
      self.value = value
    }
  }

  public var parameterID: CHHapticDynamicParameter.ID
  public var controlPoints: [ControlPoint]
  public var relativeTime: TimeInterval

  public init(parameterID: CHHapticDynamicParameter.ID, controlPoints: [ControlPoint], relativeTime: TimeInterval) {
    self.parameterID = parameterID
    self.controlPoints = controlPoints
    self.relativeTime = relativeTime
  }
}
