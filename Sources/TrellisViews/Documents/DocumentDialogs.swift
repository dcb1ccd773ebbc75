import Foundation
import TrellisCore
import UniformTypeIdentifiers

/// Shows a controller's questions and file dialogs.
@MainActor
struct DocumentDialogs {
  @Bindable var controller: DocumentController
}

extension DocumentDialogs: ViewModifier, BuiltInView {
  private var file: DocumentFile? { controller.document?.file }

  func body(content: Content) -> some View {
    // One view, so that there is one of each dialog however many views the app gives, or none.
    VStack { content }.frame(maxWidth: .infinity, maxHeight: .infinity)
      .modifier(fileDialog(controller.dialog ?? .opening))
      .background {
        // Each question has an alert of its own, since an answer may lead to the next.
        ForEach(controller.questions.prefix(1), id: \.id) { id, question in
          Color.clear.alert(
            title(of: question), isPresented: Binding(get: { true }, set: { if !$0 { controller.dismissQuestion(id) } })
          ) {
            answers(to: question)
          } message: {
            message(of: question)
          }
        }
      }
  }

  private func fileDialog(_ dialog: DocumentController.Dialog) -> FileDialogModifier {
    func purpose() -> FileBrowser.Purpose {
      guard case .saving = dialog, let file else { return .importing(controller.readable, allowsMany: false) }
      let name: String =
        file.placeToSave == nil ? file.url?.deletingPathExtension().lastPathComponent ?? file.name : file.name
      return .exporting(file.typeToName, name: file.typeToWrite.completing(name))
    }
    func finish(_ urls: [URL]?) {
      guard let url: URL = urls?.first else { return DocumentFile.callOffClosing() }
      // The dialog has asked about a file that is in the way.
      if case .saving(let proceed) = dialog {
        controller.save(to: url, isForced: true, then: proceed)
      } else {
        controller.open(url)
      }
    }
    let isSaving: Bool = if case .saving = dialog { true } else { false }
    return FileDialogModifier(
      isPresented: $controller.dialog.isPresent, purpose: purpose, confirmation: isSaving ? .own("Save") : .own("Open"),
      directory: file?.url?.deletingLastPathComponent(), isSaving: isSaving, finish: finish)
  }

  private func title(of question: DocumentController.Question) -> LocalizedStringKey {
    let name: String = file?.name ?? ""
    return switch question {
    case .closing: .own("Save the changes to “\(name)”?")
    case .conflict: .own("“\(name)” has been changed by another program.")
    case .reverting: .own("Go back to the saved “\(name)”?")
    case .failure(let title, _): title
    }
  }

  private func message(of question: DocumentController.Question) -> Text {
    switch question {
    case .closing: Text(.own("They will be lost if you do not."))
    case .conflict: Text(.own("Saving would replace those changes with yours."))
    case .reverting: Text(.own("Your changes will be lost."))
    case .failure(_, let reason): Text(reason)
    }
  }

  @ViewBuilder
  private func answers(to question: DocumentController.Question) -> some View {
    switch question {
    case .closing(let proceed):
      Button(.own("Save")) { controller.save(then: proceed) }.keyboardShortcut(.defaultAction)
      Button(.own("Don’t Save"), role: .destructive) {
        file?.abandon()
        proceed()
      }
    case .conflict(let proceed):
      Button(.own("Save As…")) { controller.dialog = .saving(proceed: proceed) }
      Button(.own("Replace"), role: .destructive) { controller.save(isForced: true, then: proceed) }
    case .reverting:
      Button(.own("Revert to Saved"), role: .destructive) { controller.revert() }
    case .failure:
      Button(.own("OK"), role: .cancel) {}
    }
    if case .failure = question {} else { Button(.own("Cancel"), role: .cancel) { DocumentFile.callOffClosing() } }
  }
}
