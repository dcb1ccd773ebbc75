import Foundation

/// One step of the input that gestures follow.
public struct _GestureEvent {
  package enum Kind: Equatable {
    case down, move, up
    /// The button is still down, and a deadline has come.
    case tick
    /// No further press has followed a release.
    case timeout
    /// All of the pinch so far.
    case pinch(magnification: CGFloat, rotation: Angle)
    case pinchEnd
  }

  /// How far the pointer can stray during a click.
  package static let slop: CGFloat = 10

  package var kind: Kind
  /// In the window.
  package var location: CGPoint
  /// By the host's clock, in seconds.
  package var time: Double
  package let modifiers: EventModifiers

  var isPinch: Bool { if case .pinch = kind { true } else { kind == .pinchEnd } }

  /// Whether what this event makes a gesture recognise need not wait for an undecided one that comes before it.
  ///
  /// A pointer that is held still would never make a tap or a drag fail, nor a pinch a rotation.
  package func overtakes(oneWaitingUntil deadline: Double?) -> Bool { isPinch || kind == .tick && deadline == nil }
}

/// How far a gesture or a press has got.
package enum Standing {
  case possible, active, ended, failed

  package var isRecognised: Bool { self == .active || self == .ended }
  package var isOver: Bool { self == .ended || self == .failed }
}
