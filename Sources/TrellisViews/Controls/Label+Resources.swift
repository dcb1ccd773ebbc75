import TrellisCore

extension Label where Title == Text, Icon == Image {
  /// Creates a label with a localized title, and an image from an asset catalog.
  public init(_ titleKey: LocalizedStringKey, image resource: ImageResource) {
    self.init(title: { Text(titleKey) }, icon: { Image(resource) })
  }

  /// Creates a label with a stored string as its title, and an image from an asset catalog.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, image resource: ImageResource) {
    self.init(title: { Text(title) }, icon: { Image(resource) })
  }

  /// Creates a label with a title that is looked up when it is shown, and a symbol.
  @_disfavoredOverload
  public init(_ resource: LocalizedStringResource, systemImage name: String) {
    self.init(title: { Text(resource) }, icon: { Image(systemName: name) })
  }
}

extension Button where Label == TrellisViews.Label<Text, Image> {
  /// Creates a button with a localized title, and an image from an asset catalog.
  public init(
    _ titleKey: LocalizedStringKey, image: ImageResource, role: ButtonRole? = nil,
    action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(titleKey, image: image) }
  }

  /// Creates a button with a stored string as its title, and an image from an asset catalog.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, image: ImageResource, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(title, image: image) }
  }
}

extension Button where Label == Text {
  /// Creates a button with a title that is looked up when it is shown.
  @_disfavoredOverload
  public init(_ resource: LocalizedStringResource, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
    self.init(role: role, action: action) { Text(resource) }
  }
}

extension Toggle where Label == TrellisViews.Label<Text, Image> {
  /// Creates a toggle that has an image, with a localized title.
  public init(_ titleKey: LocalizedStringKey, image: ImageResource, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Label(titleKey, image: image) }
  }

  /// Creates a toggle that has an image, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, image: ImageResource, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Label(title, image: image) }
  }
}

extension Menu where Label == TrellisViews.Label<Text, Image> {
  /// Creates a menu that has an image, with a localized title.
  public init(_ titleKey: LocalizedStringKey, image: ImageResource, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Label(titleKey, image: image) }
  }

  /// Creates a menu that has an image, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, image: ImageResource, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Label(title, image: image) }
  }
}

extension Picker where Label == TrellisViews.Label<Text, Image> {
  /// Creates a picker that has an image, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, image: ImageResource, selection: Binding<SelectionValue>,
    @ViewBuilder content: () -> Content
  ) {
    self.init(selection: selection, content: content) { Label(titleKey, image: image) }
  }

  /// Creates a picker that has an image, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, image: ImageResource, selection: Binding<SelectionValue>,
    @ViewBuilder content: () -> Content
  ) {
    self.init(selection: selection, content: content) { Label(title, image: image) }
  }
}
