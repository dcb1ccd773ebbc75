import SwiftUI

/// A button that shows a file dialog for images and videos.
public struct PhotosPicker<Label: View>: View {
  public typealias Encoding = PhotosPickerItem.EncodingDisambiguationPolicy

  private let selection: Binding<[PhotosPickerItem]>
  private let limit: Int?
  private let filter: PHPickerFilter?
  private let label: Label
  @State private var isPresented: Bool = false

  public init(
    selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int? = nil,
    selectionBehavior: PhotosPickerSelectionBehavior = .default, matching filter: PHPickerFilter? = nil,
    preferredItemEncoding: Encoding = .automatic, photoLibrary: PHPhotoLibrary? = nil, @ViewBuilder label: () -> Label
  ) {
    self.selection = selection
    limit = maxSelectionCount
    self.filter = filter
    self.label = label()
  }

  public init(
    selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter? = nil,
    preferredItemEncoding: Encoding = .automatic, photoLibrary: PHPhotoLibrary? = nil, @ViewBuilder label: () -> Label
  ) {
    self.init(selection: selection.asList, maxSelectionCount: 1, matching: filter, label: label)
  }

  public var body: some View {
    Button {
      isPresented = true
    } label: {
      label
    }
    .photosPicker(isPresented: $isPresented, selection: selection, maxSelectionCount: limit, matching: filter)
  }
}

extension PhotosPicker<Text> {
  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter? = nil,
    preferredItemEncoding: Encoding = .automatic, photoLibrary: PHPhotoLibrary? = nil
  ) {
    self.init(selection: selection, matching: filter) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter? = nil,
    preferredItemEncoding: Encoding = .automatic, photoLibrary: PHPhotoLibrary? = nil
  ) {
    self.init(selection: selection, matching: filter) { Text(title) }
  }

  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int? = nil,
    selectionBehavior: PhotosPickerSelectionBehavior = .default, matching filter: PHPickerFilter? = nil,
    preferredItemEncoding: Encoding = .automatic, photoLibrary: PHPhotoLibrary? = nil
  ) {
    self.init(selection: selection, maxSelectionCount: maxSelectionCount, matching: filter) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int? = nil,
    selectionBehavior: PhotosPickerSelectionBehavior = .default, matching filter: PHPickerFilter? = nil,
    preferredItemEncoding: Encoding = .automatic, photoLibrary: PHPhotoLibrary? = nil
  ) {
    self.init(selection: selection, maxSelectionCount: maxSelectionCount, matching: filter) { Text(title) }
  }
}
