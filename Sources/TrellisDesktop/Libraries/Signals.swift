import Foundation
import TrellisCanvas
import TrellisFoundation

/// A closure on its way through C, as the pointer that a callback is given back.
final class Callback<Arguments: Sendable> {
  private let body: @MainActor (Arguments) -> Void

  private init(_ body: @escaping @MainActor (Arguments) -> Void) {
    self.body = body
  }

  /// The pointer holds a reference, which `release` gives up.
  static func retain(_ body: @escaping @MainActor (Arguments) -> Void) -> UnsafeMutableRawPointer {
    Unmanaged.passRetained(Callback(body)).toOpaque()
  }

  /// GLib's callbacks all come from its main context, which is only ever run on the main queue.
  static func call(_ pointer: UnsafeMutableRawPointer, _ arguments: Arguments) {
    let body: @MainActor (Arguments) -> Void = Unmanaged<Callback>.fromOpaque(pointer).takeUnretainedValue().body
    MainActor.assumeIsolated { body(arguments) }
  }
}

/// A pointer that goes from a callback to the main actor, which is on the same thread.
struct Lent: @unchecked Sendable {
  let handle: Handle
}

/// The same, with a point, and room for an answer.
private final class Question: @unchecked Sendable {
  let handle: Handle
  let point: CGPoint
  var answer: UInt32 = 0

  init(handle: Handle, point: CGPoint) {
    self.handle = handle
    self.point = point
  }
}

func releaseCallback(_ pointer: UnsafeMutableRawPointer) {
  Unmanaged<AnyObject>.fromOpaque(pointer).release()
}

/// Connects closures to the signals of GObjects, for the life of the object.
///
/// Headers do not give the types of signals, so there is one method for each shape, and its caller must match GTK's
/// reference. Every handler returns true, for "handled": a signal that has no result ignores it.
@MainActor
extension Handle {
  private typealias Pointer = UnsafeMutableRawPointer

  /// For a signal with no arguments.
  func on(_ signal: String, _ body: @escaping @MainActor () -> Void) {
    let handler: @convention(c) (Handle, Pointer) -> Int32 = { _, callback in
      Callback<Void>.call(callback, ())
      return 1
    }
    connect(signal, handler, Callback<Void>.retain(body))
  }

  func onChange(of property: String, _ body: @escaping @MainActor () -> Void) {
    let handler: @convention(c) (Handle, Handle, Pointer) -> Void = { Callback<Void>.call($2, ()) }
    connect("notify::" + property, handler, Callback<Void>.retain(body))
  }

  /// For a signal with one pointer, which is of no interest.
  func onSequence(_ signal: String, _ body: @escaping @MainActor () -> Void) {
    let handler: @convention(c) (Handle, Pointer?, Pointer) -> Void = { Callback<Void>.call($2, ()) }
    connect(signal, handler, Callback<Void>.retain(body))
  }

  /// For a signal with one double.
  func onNumber(_ signal: String, _ body: @escaping @MainActor (Double) -> Void) {
    let handler: @convention(c) (Handle, Double, Pointer) -> Void = { Callback<Double>.call($2, $1) }
    connect(signal, handler, Callback<Double>.retain(body))
  }

  /// For a signal with two doubles.
  func onPoint(_ signal: String, _ body: @escaping @MainActor (Double, Double) -> Void) {
    let handler: @convention(c) (Handle, Double, Double, Pointer) -> Int32 = { _, x, y, callback in
      Callback<(Double, Double)>.call(callback, (x, y))
      return 1
    }
    connect(signal, handler, Callback<(Double, Double)>.retain(body))
  }

  /// For a signal with one integer.
  func onInteger(_ signal: String, _ body: @escaping @MainActor (Int32) -> Void) {
    let handler: @convention(c) (Handle, Int32, Pointer) -> Void = { Callback<Int32>.call($2, $1) }
    connect(signal, handler, Callback<Int32>.retain(body))
  }

  /// For a signal with a width and a height, which are of no interest.
  func onSize(_ signal: String, _ body: @escaping @MainActor () -> Void) {
    let handler: @convention(c) (Handle, Int32, Int32, Pointer) -> Void = { Callback<Void>.call($3, ()) }
    connect(signal, handler, Callback<Void>.retain(body))
  }

  /// For a signal with one object or event, which lasts only as long as the call.
  func onObject(_ signal: String, _ body: @escaping @MainActor (Handle) -> Void) {
    let handler: @convention(c) (Handle, Handle, Pointer) -> Int32 = { _, object, callback in
      Callback<Lent>.call(callback, Lent(handle: object))
      return 1
    }
    connect(signal, handler, Callback<Lent>.retain { body($0.handle) })
  }

  /// For a signal with an object and two doubles. The body gives the result.
  func onObject(at signal: String, _ body: @escaping @MainActor (Handle, CGPoint) -> UInt32) {
    let handler: @convention(c) (Handle, Handle, Double, Double, Pointer) -> UInt32 = { _, object, x, y, callback in
      let question: Question = Question(handle: object, point: CGPoint(x: x, y: y))
      Callback<Question>.call(callback, question)
      return question.answer
    }
    connect(signal, handler, Callback<Question>.retain { $0.answer = body($0.handle, $0.point) })
  }

  /// For a signal with one region, of which the body gets the bounds.
  func onRegion(_ signal: String, _ body: @escaping @MainActor (CGRect) -> Void) {
    let handler: @convention(c) (Handle, Handle, Pointer) -> Int32 = { _, region, callback in
      var box: GTK.Rectangle = GTK.Rectangle()
      GTK.regionGetExtents(region, &box)
      Callback<CGRect>.call(
        callback, CGRect(x: Int(box.x), y: Int(box.y), width: Int(box.width), height: Int(box.height)))
      return 1
    }
    connect(signal, handler, Callback<CGRect>.retain(body))
  }

  /// For a signal with one string.
  func onText(_ signal: String, _ body: @escaping @MainActor (String) -> Void) {
    let handler: @convention(c) (Handle, CString, Pointer) -> Void = { Callback<String>.call($2, String(cString: $1)) }
    connect(signal, handler, Callback<String>.retain(body))
  }

  /// For a signal with a key's value, its code and the modifiers.
  func onKey(_ signal: String, _ body: @escaping @MainActor (UInt32, UInt32, UInt32) -> Void) {
    let handler: @convention(c) (Handle, UInt32, UInt32, UInt32, Pointer) -> Int32 = {
      _, value, code, state, callback in
      Callback<(UInt32, UInt32, UInt32)>.call(callback, (value, code, state))
      return 1
    }
    connect(signal, handler, Callback<(UInt32, UInt32, UInt32)>.retain(body))
  }

  private func connect<Handler>(_ signal: String, _ handler: Handler, _ callback: Pointer) {
    let address: UnsafeRawPointer = unsafeBitCast(handler, to: UnsafeRawPointer.self)
    _ = GLib.signalConnect(self, signal, address, callback, { callback, _ in releaseCallback(callback) }, 0)
  }
}
