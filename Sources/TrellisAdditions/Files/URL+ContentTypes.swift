import Foundation
import UniformTypeIdentifiers

extension URL {
  /// Returns the URL with a name added, and with the type's extension unless the name has one of that type.
  public func appendingPathComponent(_ partialName: String, conformingTo contentType: UTType) -> URL {
    appendingPathComponent(partialName, isDirectory: contentType.conforms(to: .directory))
      .appendingPathExtension(for: contentType)
  }

  /// Returns the URL with the type's extension, unless it has one of that type.
  public func appendingPathExtension(for contentType: UTType) -> URL {
    guard let ending: String = contentType.preferredFilenameExtension,
      pathExtension.isEmpty || UTType(filenameExtension: pathExtension)?.conforms(to: contentType) != true
    else { return self }
    return appendingPathExtension(ending)
  }
}
