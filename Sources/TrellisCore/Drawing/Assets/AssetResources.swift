import Foundation

/// The name of an image in an asset catalog, as generated symbols hold it.
public struct ImageResource: Hashable, Sendable {
  package let name: String
  package let bundle: Bundle

  /// Names an image set in a bundle.
  public init(name: String, bundle: Bundle) { (self.name, self.bundle) = (name, bundle) }
}

/// The name of a colour in an asset catalog, as generated symbols hold it.
public struct ColorResource: Hashable, Sendable {
  let name: String
  let bundle: Bundle

  /// Names a colour set in a bundle.
  public init(name: String, bundle: Bundle) { (self.name, self.bundle) = (name, bundle) }
}

extension Image {
  /// Creates an image from an asset catalog.
  public init(_ resource: ImageResource) { self.init(resource.name, bundle: resource.bundle) }
}

extension Color {
  /// Creates a colour from a bundle's asset catalogs. One that is missing is clear, with a diagnostic.
  public init(_ name: String, bundle: Bundle? = nil) {
    self = AssetCatalog.of(bundle).reportedColor(named: name) ?? .clear
  }

  /// Creates a colour from an asset catalog.
  public init(_ resource: ColorResource) { self.init(resource.name, bundle: resource.bundle) }
}
