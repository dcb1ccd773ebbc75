import Foundation
import TrellisGraph

/// How an app on a phone shares its speaker. A desktop mixes every app's sound, so the choices are only remembered.
public final class AVAudioSession: NSObject, Sendable {
  private static let shared: AVAudioSession = AVAudioSession()

  private let choices: Locked<(category: Category, mode: Mode, options: CategoryOptions)> = Locked(
    (.soloAmbient, .default, []))

  public static func sharedInstance() -> AVAudioSession { shared }

  public var category: Category { choices.withValue { $0.category } }
  public var mode: Mode { choices.withValue { $0.mode } }
  public var categoryOptions: CategoryOptions { choices.withValue { $0.options } }
  public var recordPermission: RecordPermission { .denied }
  public var isInputAvailable: Bool { false }

  public func setCategory(
    _ category: Category, mode: Mode = .default, policy: RouteSharingPolicy = .default, options: CategoryOptions = []
  ) throws { choices.withValue { $0 = (category, mode, options) } }

  public func setMode(_ mode: Mode) throws { choices.withValue { $0.mode = mode } }
  public func setActive(_ active: Bool, options: SetActiveOptions = []) throws {}
  public func overrideOutputAudioPort(_ portOverride: PortOverride) throws {}

  /// Answers no.
  public func requestRecordPermission(_ response: @escaping (Bool) -> Void) { response(false) }
}
