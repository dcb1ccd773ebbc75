import TrellisCore

/// How a share sheet describes an item. Here the title names the file that is saved, and a menu has no room for pictures.
public struct SharePreview<Image: Transferable, Icon: Transferable> {
  let title: Text
}

extension SharePreview {
  /// Creates a preview of a picture and an icon, with a localized title.
  public init(_ titleKey: LocalizedStringKey, image: Image, icon: Icon) {
    self.init(title: Text(titleKey))
  }

  /// Creates a preview of a picture and an icon, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, image: Image, icon: Icon) {
    self.init(title: Text(title))
  }

  /// Creates a preview of a picture and an icon, with a resource as its title.
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, image: Image, icon: Icon) {
    self.init(title: Text(title))
  }

  /// Creates a preview of a picture and an icon, with some text as its title.
  public init(_ title: Text, image: Image, icon: Icon) {
    self.init(title: title)
  }
}

extension SharePreview where Icon == Never {
  /// Creates a preview of a picture, with a localized title.
  public init(_ titleKey: LocalizedStringKey, image: Image) {
    self.init(title: Text(titleKey))
  }

  /// Creates a preview of a picture, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, image: Image) {
    self.init(title: Text(title))
  }

  /// Creates a preview of a picture, with a resource as its title.
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, image: Image) {
    self.init(title: Text(title))
  }

  /// Creates a preview of a picture, with some text as its title.
  public init(_ title: Text, image: Image) {
    self.init(title: title)
  }
}

extension SharePreview where Image == Never {
  /// Creates a preview of an icon, with a localized title.
  public init(_ titleKey: LocalizedStringKey, icon: Icon) {
    self.init(title: Text(titleKey))
  }

  /// Creates a preview of an icon, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, icon: Icon) {
    self.init(title: Text(title))
  }

  /// Creates a preview of an icon, with a resource as its title.
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, icon: Icon) {
    self.init(title: Text(title))
  }

  /// Creates a preview of an icon, with some text as its title.
  public init(_ title: Text, icon: Icon) {
    self.init(title: title)
  }
}

extension SharePreview where Image == Never, Icon == Never {
  /// Creates a preview, with a localized title.
  public init(_ titleKey: LocalizedStringKey) {
    self.init(title: Text(titleKey))
  }

  /// Creates a preview, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol) {
    self.init(title: Text(title))
  }

  /// Creates a preview, with a resource as its title.
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource) {
    self.init(title: Text(title))
  }

  /// Creates a preview, with some text as its title.
  public init(_ title: Text) {
    self.init(title: title)
  }
}
