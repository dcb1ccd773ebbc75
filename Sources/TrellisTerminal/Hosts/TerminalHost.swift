import Foundation
import TrellisCore
import TrellisQuitting

/// Shows an app in the whole of the process's terminal.
package enum TerminalHost {
  /// Whether standard output is a terminal that can place its cursor, with a keyboard to read.
  package static var isAvailable: Bool { TerminalDevice.obstacle == nil }

  /// Takes over the terminal until the process ends. Without a terminal, says why and exits with status 1.
  @MainActor
  package static func run(_ makeContent: ContentFactory) -> Never {
    let device: TerminalDevice
    do {
      device = try TerminalDevice()
    } catch {
      error.diagnostic.writeToStandardError()
      exit(EXIT_FAILURE)
    }
    Quitting.prepare()
    let loop: TerminalLoop = TerminalLoop(device: device, environment: ProcessInfo.processInfo.environment)
    Quitting.host = loop
    loop.start(makeContent)
    // The main run loop also drains the main queue, and so the main actor. It sleeps when they have nothing to do.
    withExtendedLifetime(loop) { RunLoop.main.run() }
    fatalError("The main run loop stopped. Start the app from a synchronous main function.")
  }
}
