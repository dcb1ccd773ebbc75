import SwiftUI

/// When and in what order a picker reports its items. A file dialog reports them when it closes.
public enum PhotosPickerSelectionBehavior: Sendable {
  case `default`, ordered, continuous, continuousAndOrdered
}

extension View {
  /// Shows a file dialog for one image or video.
  nonisolated public func photosPicker(
    isPresented: Binding<Bool>, selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter? = nil,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy = .automatic,
    photoLibrary: PHPhotoLibrary? = nil
  ) -> some View {
    photosPicker(isPresented: isPresented, selection: selection.asList, maxSelectionCount: 1, matching: filter)
  }

  /// Shows a file dialog for images or videos. It cannot stop the user at a limit, so only the first files are taken.
  nonisolated public func photosPicker(
    isPresented: Binding<Bool>, selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int? = nil,
    selectionBehavior: PhotosPickerSelectionBehavior = .default, matching filter: PHPickerFilter? = nil,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy = .automatic,
    photoLibrary: PHPhotoLibrary? = nil
  ) -> some View {
    // Zero also means no limit.
    let limit: Int = maxSelectionCount.flatMap { $0 > 0 ? $0 : nil } ?? .max
    return fileImporter(
      isPresented: isPresented, allowedContentTypes: filter?.contentTypes ?? [.image, .movie],
      allowsMultipleSelection: limit > 1
    ) { result in
      if case .success(let files) = result { selection.wrappedValue = files.prefix(limit).map(PhotosPickerItem.init) }
    }
  }
}

extension Binding<PhotosPickerItem?> {
  var asList: Binding<[PhotosPickerItem]> { self[dynamicMember: \.list] }
}

extension PhotosPickerItem? {
  fileprivate var list: [PhotosPickerItem] {
    get { map { [$0] } ?? [] }
    set { self = newValue.first }
  }
}
