import TrellisDesktop
import TrellisInspect
import TrellisTerminal

extension App {
  /// Runs the app in a window, or else in the terminal, or else prints a frame as text. `TRELLIS_HOST` can choose.
  @MainActor
  public static func main() {
    ProcessLocale.adopt()
    // The app is made once the host is ready, and all its windows share it.
    var shared: AppView<Self>? = nil
    func root() -> AppView<Self> {
      let view: AppView<Self> = shared ?? AppView(Self())
      shared = view
      return view
    }
    let makeContent: ContentFactory = { host in
      var configuration: HostConfiguration = host
      (configuration.isOnlyHost, configuration.imageDecoder) = (true, SystemImageDecoder())
      // A group's further windows are not restored at launch, and must not overwrite the values of the one that is.
      let isSingle: Bool = host.window.value == nil && host.window.reuses(host.window)
      let hasOwnStorage: Bool = shared != nil && !isSingle
      let views: any HostedContent = Inspector.makeViews(configuration) { ViewGraph(root(), host: $0) }
      if hasOwnStorage { views.environment.sceneStorage = .inMemory() }
      return views
    }
    switch ProcessInfo.processInfo.environment["TRELLIS_HOST"] ?? "" {
    case "":
      if DesktopHost.isDisplayNamed, let desktop: DesktopHost = try? DesktopHost() { desktop.run(makeContent) }
      if TerminalHost.isAvailable { TerminalHost.run(makeContent) }
      TextHost.run(makeContent)
    case "desktop":
      do {
        try DesktopHost().run(makeContent)
      } catch {
        error.diagnostic.writeToStandardError()
        exit(EXIT_FAILURE)
      }
    case "terminal":
      TerminalHost.run(makeContent)
    case "text":
      TextHost.run(makeContent)
    case let other:
      let message: String =
        "TRELLIS_HOST is \(other.debugDescription), but the hosts are \"desktop\", \"terminal\" and \"text\".\n"
      FileHandle.standardError.write(Data(message.utf8))
      exit(2)
    }
  }
}
