import SwiftUI

struct FieldsPage: View {
  @State private var name: String = ""
  @State private var password: String = ""
  @State private var greeting: String = "Press Return to submit."
  @State private var price: Double = 12.5
  @State private var sample: String = "Grüße, 世界"
  @State private var comment: String = ""
  @State private var letter: String = """
    Double-click a word, or triple-click a paragraph. Ctrl-Z undoes and Ctrl-Y redoes.

    Only the lines in sight are laid out, so a long text is as quick as a short one.
    """

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Exhibit(title: "Text and values") {
        TextField("Name", text: $name)
        SecureField("Password", text: $password)
        LabeledContent("Price") {
          TextField("Price", value: $price, format: .number.precision(.fractionLength(2)))
            .multilineTextAlignment(.trailing).frame(width: 96)
        }
        TextField("Comment, up to three lines", text: $comment, axis: .vertical).lineLimit(...3)
        Text(greeting).foregroundStyle(.secondary)
      }
      .onSubmit { greeting = "Hello, \(name). Your password has \(password.count) characters." }
      Exhibit(title: "Styles") {
        HStack {
          TextField("Square", text: $sample).textFieldStyle(.squareBorder)
          TextField("Plain", text: $sample).textFieldStyle(.plain)
        }
        HStack {
          TextField("Custom", text: $sample).textFieldStyle(TagStyle())
          TextField("Disabled", text: $sample).disabled(true)
        }
      }
      Exhibit(title: "Editor") {
        TextEditor(text: $letter).accessibilityLabel("Letter").frame(height: 96).background(.background.secondary)
          .softened()
      }
    }
    .frame(maxWidth: 400)
  }
}

private struct TagStyle: TextFieldStyle {
  func _body(configuration: TextField<Self._Label>) -> some View {
    configuration.bold().padding(.horizontal, 8).roomy(3).background(.orange.opacity(0.25), in: .rect(cornerRadius: 11))
  }
}
