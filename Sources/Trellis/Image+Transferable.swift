import Foundation
import TrellisCanvas
import TrellisCore
import TrellisPlatform
import TrellisTransfer
import UniformTypeIdentifiers

// These need both a painter and the protocols, whose targets do not know each other.

extension Image: Transferable {
  /// It leaves as a PNG, and can be made from any picture that can be shown.
  public static var transferRepresentation: some TransferRepresentation<Image> {
    DataRepresentation<Image>(exportedContentType: .png) { try await $0.pngData() }
    DataRepresentation<Image>(importedContentType: .image) { try Image(uiImage: .reading($0)) }
  }

  @MainActor
  fileprivate func pngData() throws -> Data {
    try UIImage(showing: self)?.pngData() ?? ImageRenderer(content: self).pngData()
  }
}

extension UIImage: NSItemProviderWriting, Transferable {
  public static var transferRepresentation: some TransferRepresentation<UIImage> {
    DataRepresentation<UIImage>(exportedContentType: .png) { image in
      try await Image(uiImage: image).pngData()
    }
    DataRepresentation<UIImage>(importedContentType: .image, importing: UIImage.reading)
  }
}
