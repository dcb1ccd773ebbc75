import TrellisCore

extension EnvironmentValues {
  private enum LookKey: EnvironmentKey {
    static let defaultValue: Look? = nil
  }

  /// The look of the controls. Unless one has been set, it is the one for the host's theme.
  var look: Look {
    get { self[LookKey.self] ?? theme.look }
    set { self[LookKey.self] = newValue }
  }
}

extension Theme {
  fileprivate var look: Look {
    switch idiom {
    case .cells: .terminal
    case .pixels: isPhone ? .phone : .desktop
    }
  }
}
