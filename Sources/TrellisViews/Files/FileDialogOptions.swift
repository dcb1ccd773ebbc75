import Foundation
import TrellisCore

/// What a file dialog shows.
public struct FileDialogBrowserOptions: OptionSet, Sendable {
  /// Packages are always shown as folders here.
  public static let enumeratePackages: FileDialogBrowserOptions = FileDialogBrowserOptions(rawValue: 1)
  /// Shows hidden files from the start.
  public static let includeHiddenFiles: FileDialogBrowserOptions = FileDialogBrowserOptions(rawValue: 2)
  /// Extensions are always shown here.
  public static let displayFileExtensions: FileDialogBrowserOptions = FileDialogBrowserOptions(rawValue: 4)

  public let rawValue: Int

  public init(rawValue: Int) {
    self.rawValue = rawValue
  }
}

/// What the environment says about file dialogs.
struct FileDialogOptions {
  var message: Text? = nil
  var confirmation: Text? = nil
  var nameLabel: Text? = nil
  var browser: FileDialogBrowserOptions = []
  var customizationID: String? = nil
  var isEnabled: Predicate<URL>? = nil

  private var folderKey: String? { customizationID.map { "Trellis.fileDialog." + $0 } }

  func lastFolder(in settings: UserDefaults) -> URL? {
    folderKey.flatMap(settings.string(forKey:)).map { URL(filePath: $0) }
  }

  func remember(folder: String?, in settings: UserDefaults) {
    if let folderKey { settings.set(folder, forKey: folderKey) }
  }
}

extension EnvironmentValues {
  private enum FileDialogOptionsKey: EnvironmentKey {
    static var defaultValue: FileDialogOptions { FileDialogOptions() }
  }

  var fileDialogOptions: FileDialogOptions {
    get { self[FileDialogOptionsKey.self] }
    set { self[FileDialogOptionsKey.self] = newValue }
  }
}

extension View {
  /// Sets the folder in which the file dialogs of this view start, in place of the working directory.
  nonisolated public func fileDialogDefaultDirectory(_ defaultDirectory: URL?) -> some View {
    environment(\.fileDialogDirectory, defaultDirectory)
  }

  /// Has the file dialogs of this view start where the last one with this id was confirmed.
  nonisolated public func fileDialogCustomizationID(_ id: String) -> some View {
    environment(\.fileDialogOptions.customizationID, id)
  }

  /// Sets what the file dialogs of this view show.
  nonisolated public func fileDialogBrowserOptions(_ options: FileDialogBrowserOptions) -> some View {
    environment(\.fileDialogOptions.browser, options)
  }

  /// Lets the importers of this view choose only the files that meet a condition.
  nonisolated public func fileDialogURLEnabled(_ predicate: Predicate<URL>) -> some View {
    environment(\.fileDialogOptions.isEnabled, predicate)
  }

  /// Shows a message at the top of the file dialogs of this view, with a localized title.
  nonisolated public func fileDialogMessage(_ titleKey: LocalizedStringKey) -> some View {
    environment(\.fileDialogOptions.message, Text(titleKey))
  }

  /// Shows a message at the top of the file dialogs of this view, with a stored string as its title.
  @_disfavoredOverload
  nonisolated public func fileDialogMessage(_ title: some StringProtocol) -> some View {
    environment(\.fileDialogOptions.message, Text(title))
  }

  /// Shows a message at the top of the file dialogs of this view, with some text as its title.
  nonisolated public func fileDialogMessage(_ title: Text?) -> some View {
    environment(\.fileDialogOptions.message, title)
  }

  /// Names the default button of the file dialogs of this view, with a localized title.
  nonisolated public func fileDialogConfirmationLabel(_ titleKey: LocalizedStringKey) -> some View {
    environment(\.fileDialogOptions.confirmation, Text(titleKey))
  }

  /// Names the default button of the file dialogs of this view, with a stored string as its title.
  @_disfavoredOverload
  nonisolated public func fileDialogConfirmationLabel(_ title: some StringProtocol) -> some View {
    environment(\.fileDialogOptions.confirmation, Text(title))
  }

  /// Names the default button of the file dialogs of this view, with some text as its title.
  nonisolated public func fileDialogConfirmationLabel(_ title: Text?) -> some View {
    environment(\.fileDialogOptions.confirmation, title)
  }

  /// Labels the field for the file's name in the exporters of this view, with a localized title.
  nonisolated public func fileExporterFilenameLabel(_ titleKey: LocalizedStringKey) -> some View {
    environment(\.fileDialogOptions.nameLabel, Text(titleKey))
  }

  /// Labels the field for the file's name in the exporters of this view, with a stored string as its title.
  @_disfavoredOverload
  nonisolated public func fileExporterFilenameLabel(_ title: some StringProtocol) -> some View {
    environment(\.fileDialogOptions.nameLabel, Text(title))
  }

  /// Labels the field for the file's name in the exporters of this view, with some text as its title.
  nonisolated public func fileExporterFilenameLabel(_ title: Text?) -> some View {
    environment(\.fileDialogOptions.nameLabel, title)
  }
}
