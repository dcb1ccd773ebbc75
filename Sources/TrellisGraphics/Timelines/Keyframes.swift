import Foundation
import TrellisCore

/// Tracks of keyframes for the parts of a value.
public protocol Keyframes<Value> {
  associatedtype Value = Body.Value
  associatedtype Body: Keyframes where Body.Value == Value

  /// The tracks.
  @KeyframesBuilder<Value> var body: Body { get }
}

/// Tracks that play together.
public struct _KeyframeTracks<Value>: Keyframes {
  struct Track {
    let duration: Double
    /// Moves its part of a value on from the start by some time.
    let apply: (inout Value, Double) -> Void
  }

  var tracks: [Track] = []

  public var body: _KeyframeTracks<Value> { self }
}

extension Keyframes {
  var tracks: [_KeyframeTracks<Value>.Track] { (self as? _KeyframeTracks<Value>)?.tracks ?? body.tracks }
}

/// The keyframes of one part of a value.
public struct KeyframeTrack<Value, Part: Animatable, Content: KeyframeTrackContent<Part>> {
  private let track: _KeyframeTracks<Value>.Track

  /// Creates a track for one property.
  public init(_ keyPath: WritableKeyPath<Value, Part>, @KeyframeTrackContentBuilder<Part> content: () -> Content) {
    let steps: [KeyframeStep<Part.AnimatableData>] = content().steps
    track = _KeyframeTracks<Value>.Track(duration: steps.reduce(0) { $0 + $1.duration }) { root, time in
      root[keyPath: keyPath].animatableData = KeyframeStep.value(
        of: steps, from: root[keyPath: keyPath].animatableData, at: time)
    }
  }

  /// Creates a track for the whole value.
  public init(@KeyframeTrackContentBuilder<Part> content: () -> Content) where Value == Part {
    self.init(\.self, content: content)
  }
}

extension KeyframeTrack: Keyframes {
  public var body: _KeyframeTracks<Value> { _KeyframeTracks(tracks: [track]) }
}

/// Makes tracks from the statements of a closure, which are all tracks or all keyframes.
@resultBuilder
public struct KeyframesBuilder<Value> {
  public static func buildExpression(_ keyframes: some Keyframes<Value>) -> _KeyframeTracks<Value> {
    _KeyframeTracks(tracks: keyframes.tracks)
  }
  public static func buildBlock(_ parts: _KeyframeTracks<Value>...) -> _KeyframeTracks<Value> {
    _KeyframeTracks(tracks: parts.flatMap(\.tracks))
  }
  public static func buildFinalResult(_ tracks: _KeyframeTracks<Value>) -> _KeyframeTracks<Value> { tracks }
}

extension KeyframesBuilder where Value: Animatable {
  public static func buildExpression(_ content: some KeyframeTrackContent<Value>) -> _Keyframes<Value> {
    _Keyframes(steps: content.steps)
  }

  public static func buildBlock(_ first: _Keyframes<Value>, _ rest: _Keyframes<Value>...) -> _Keyframes<Value> {
    buildArray([first] + rest)
  }
  public static func buildArray(_ parts: [_Keyframes<Value>]) -> _Keyframes<Value> {
    KeyframeTrackContentBuilder.buildArray(parts)
  }
  public static func buildOptional(_ part: _Keyframes<Value>?) -> _Keyframes<Value> { part ?? buildArray([]) }
  public static func buildEither(first: _Keyframes<Value>) -> _Keyframes<Value> { first }
  public static func buildEither(second: _Keyframes<Value>) -> _Keyframes<Value> { second }

  public static func buildFinalResult(_ keyframes: _Keyframes<Value>) -> _KeyframeTracks<Value> {
    KeyframeTrack { keyframes }.body
  }
}

/// A value over time, as some keyframes describe it.
public struct KeyframeTimeline<Value> {
  private let initialValue: Value
  private let tracks: [_KeyframeTracks<Value>.Track]

  /// Creates a timeline.
  public init(initialValue: Value, @KeyframesBuilder<Value> content: () -> some Keyframes<Value>) {
    self.initialValue = initialValue
    tracks = content().tracks
  }

  /// That of the longest track.
  public var duration: TimeInterval { tracks.map(\.duration).max() ?? 0 }

  /// Returns the value after some time.
  public func value(time: Double) -> Value { tracks.reduce(into: initialValue) { $1.apply(&$0, time) } }
  /// Returns the value after a fraction of the duration.
  public func value(progress: Double) -> Value { value(time: progress * duration) }
}
