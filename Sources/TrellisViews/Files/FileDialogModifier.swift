import Foundation
import TrellisCore

/// Shows a file dialog: the desktop's if there is one, and otherwise a sheet.
struct FileDialogModifier {
  @Binding var isPresented: Bool
  /// Asked once, when the dialog opens.
  let purpose: (() -> FileBrowser.Purpose)?
  var confirmation: LocalizedStringKey = .own("Open")
  /// In place of the environment's.
  var directory: URL? = nil
  /// If this changes while a dialog is up, another takes its place. The old one's answer would be to the wrong question.
  var isSaving: Bool = false
  let finish: ([URL]?) -> Void
  /// Counts the answers, since `finish` may present the dialog again at once.
  @State var round: Int = 0
}

extension FileDialogModifier: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.background {
      if isPresented, let purpose {
        OpenFileDialog(isPresented: $isPresented, purpose: purpose, confirmation: confirmation) { urls in
          isPresented = false
          round += 1
          finish(urls)
        }
        .id(round).id(isSaving)
        .transformEnvironment(\.fileDialogDirectory) { [directory] in $0 = directory ?? $0 }
      }
    }
  }
}

/// It is there for as long as the dialog is up.
private struct OpenFileDialog {
  @Binding var isPresented: Bool
  let purpose: () -> FileBrowser.Purpose
  let confirmation: LocalizedStringKey
  let finish: ([URL]?) -> Void
  @State var session: NativeFileDialog = NativeFileDialog()
  @State var sheetPurpose: FileBrowser.Purpose? = nil
  @Environment(\.self) var environment: EnvironmentValues
}

extension OpenFileDialog: View, BuiltInView {
  var body: some View {
    session.finish = finish
    return EmptyBox()
      .sheet(isPresented: sheetPurpose == nil ? .constant(false) : $isPresented) {
        if let sheetPurpose { FileDialog(purpose: { sheetPurpose }, finish: finish, confirmation: confirmation) }
      }
      .onAppear {
        let purpose: FileBrowser.Purpose = purpose()
        if !session.open(for: purpose, confirmation: confirmation, in: environment) { sheetPurpose = purpose }
      }
      .onDisappear { [session] in session.close() }
  }
}
