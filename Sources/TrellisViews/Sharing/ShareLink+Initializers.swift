import Foundation
import TrellisCore

extension ShareLink {
  /// Creates a link for some items, with any view as its label.
  public init(
    items: Data, subject: Text? = nil, message: Text? = nil,
    preview: @escaping (Data.Element) -> SharePreview<PreviewImage, PreviewIcon>, @ViewBuilder label: () -> Label
  ) {
    self.init(items, subject: subject, message: message, title: items.first.map(preview)?.title, label: label())
  }

  /// Creates a link for an item, with any view as its label.
  public init<Item: Transferable>(
    item: Item, subject: Text? = nil, message: Text? = nil, preview: SharePreview<PreviewImage, PreviewIcon>,
    @ViewBuilder label: () -> Label
  ) where Data == CollectionOfOne<Item> {
    self.init(CollectionOfOne(item), subject: subject, message: message, title: preview.title, label: label())
  }

  /// Creates a link for some URLs or strings, with any view as its label.
  public init(items: Data, subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> Label)
  where PreviewImage == Never, PreviewIcon == Never {
    self.init(items, subject: subject, message: message, title: nil, label: label())
  }

  /// Creates a link for a URL or a string, with any view as its label.
  public init<Item: Transferable>(
    item: Item, subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> Label
  ) where Data == CollectionOfOne<Item>, PreviewImage == Never, PreviewIcon == Never {
    self.init(CollectionOfOne(item), subject: subject, message: message, title: nil, label: label())
  }
}

extension ShareLink where Label == DefaultShareLinkLabel {
  /// Creates a link for some items, called "Share…".
  public init(
    items: Data, subject: Text? = nil, message: Text? = nil,
    preview: @escaping (Data.Element) -> SharePreview<PreviewImage, PreviewIcon>
  ) {
    self.init(Text(.own("Share…")), items: items, subject: subject, message: message, preview: preview)
  }

  /// Creates a link for some items, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, items: Data, subject: Text? = nil, message: Text? = nil,
    preview: @escaping (Data.Element) -> SharePreview<PreviewImage, PreviewIcon>
  ) {
    self.init(items: items, subject: subject, message: message, preview: preview) {
      DefaultShareLinkLabel(title: Text(titleKey))
    }
  }

  /// Creates a link for some items, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, items: Data, subject: Text? = nil, message: Text? = nil,
    preview: @escaping (Data.Element) -> SharePreview<PreviewImage, PreviewIcon>
  ) {
    self.init(items: items, subject: subject, message: message, preview: preview) {
      DefaultShareLinkLabel(title: Text(title))
    }
  }

  /// Creates a link for some items, with some text as its title.
  public init(
    _ title: Text, items: Data, subject: Text? = nil, message: Text? = nil,
    preview: @escaping (Data.Element) -> SharePreview<PreviewImage, PreviewIcon>
  ) {
    self.init(items: items, subject: subject, message: message, preview: preview) {
      DefaultShareLinkLabel(title: title)
    }
  }

  /// Creates a link for an item, called "Share…".
  public init<Item: Transferable>(
    item: Item, subject: Text? = nil, message: Text? = nil, preview: SharePreview<PreviewImage, PreviewIcon>
  ) where Data == CollectionOfOne<Item> {
    self.init(Text(.own("Share…")), item: item, subject: subject, message: message, preview: preview)
  }

  /// Creates a link for an item, with a localized title.
  public init<Item: Transferable>(
    _ titleKey: LocalizedStringKey, item: Item, subject: Text? = nil, message: Text? = nil,
    preview: SharePreview<PreviewImage, PreviewIcon>
  ) where Data == CollectionOfOne<Item> {
    self.init(item: item, subject: subject, message: message, preview: preview) {
      DefaultShareLinkLabel(title: Text(titleKey))
    }
  }

  /// Creates a link for an item, with a stored string as its title.
  @_disfavoredOverload
  public init<Item: Transferable>(
    _ title: some StringProtocol, item: Item, subject: Text? = nil, message: Text? = nil,
    preview: SharePreview<PreviewImage, PreviewIcon>
  ) where Data == CollectionOfOne<Item> {
    self.init(item: item, subject: subject, message: message, preview: preview) {
      DefaultShareLinkLabel(title: Text(title))
    }
  }

  /// Creates a link for an item, with some text as its title.
  public init<Item: Transferable>(
    _ title: Text, item: Item, subject: Text? = nil, message: Text? = nil,
    preview: SharePreview<PreviewImage, PreviewIcon>
  ) where Data == CollectionOfOne<Item> {
    self.init(item: item, subject: subject, message: message, preview: preview) { DefaultShareLinkLabel(title: title) }
  }

  /// Creates a link for some URLs or strings, called "Share…".
  public init(items: Data, subject: Text? = nil, message: Text? = nil)
  where PreviewImage == Never, PreviewIcon == Never {
    self.init(Text(.own("Share…")), items: items, subject: subject, message: message)
  }

  /// Creates a link for some URLs or strings, with a localized title.
  public init(_ titleKey: LocalizedStringKey, items: Data, subject: Text? = nil, message: Text? = nil)
  where PreviewImage == Never, PreviewIcon == Never {
    self.init(items: items, subject: subject, message: message) { DefaultShareLinkLabel(title: Text(titleKey)) }
  }

  /// Creates a link for some URLs or strings, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, items: Data, subject: Text? = nil, message: Text? = nil)
  where PreviewImage == Never, PreviewIcon == Never {
    self.init(items: items, subject: subject, message: message) { DefaultShareLinkLabel(title: Text(title)) }
  }

  /// Creates a link for some URLs or strings, with some text as its title.
  public init(_ title: Text, items: Data, subject: Text? = nil, message: Text? = nil)
  where PreviewImage == Never, PreviewIcon == Never {
    self.init(items: items, subject: subject, message: message) { DefaultShareLinkLabel(title: title) }
  }

  /// Creates a link for a URL or a string, called "Share…".
  public init<Item: Transferable>(item: Item, subject: Text? = nil, message: Text? = nil)
  where Data == CollectionOfOne<Item>, PreviewImage == Never, PreviewIcon == Never {
    self.init(Text(.own("Share…")), item: item, subject: subject, message: message)
  }

  /// Creates a link for a URL or a string, with a localized title.
  public init<Item: Transferable>(
    _ titleKey: LocalizedStringKey, item: Item, subject: Text? = nil, message: Text? = nil
  ) where Data == CollectionOfOne<Item>, PreviewImage == Never, PreviewIcon == Never {
    self.init(item: item, subject: subject, message: message) { DefaultShareLinkLabel(title: Text(titleKey)) }
  }

  /// Creates a link for a URL or a string, with a stored string as its title.
  @_disfavoredOverload
  public init<Item: Transferable>(_ title: some StringProtocol, item: Item, subject: Text? = nil, message: Text? = nil)
  where Data == CollectionOfOne<Item>, PreviewImage == Never, PreviewIcon == Never {
    self.init(item: item, subject: subject, message: message) { DefaultShareLinkLabel(title: Text(title)) }
  }

  /// Creates a link for a URL or a string, with some text as its title.
  public init<Item: Transferable>(_ title: Text, item: Item, subject: Text? = nil, message: Text? = nil)
  where Data == CollectionOfOne<Item>, PreviewImage == Never, PreviewIcon == Never {
    self.init(item: item, subject: subject, message: message) { DefaultShareLinkLabel(title: title) }
  }
}
