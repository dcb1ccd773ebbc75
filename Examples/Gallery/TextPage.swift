import SwiftUI

struct TextPage: View {
  @State private var opened: Date = .now

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Exhibit(title: "Styles") {
        FlowLayout {
          Text("bold").bold()
          Text("italic").italic()
          Text("underline").underline()
          Text("struck").strikethrough()
          Text("secondary").foregroundStyle(.secondary)
          Text("red").foregroundStyle(.red)
        }
      }
      Exhibit(title: "Sizes, weights and designs") {
        let samples: [Text] = [
          Text("Bold ").bold(), Text("Light ").fontWeight(.light), Text("Serif ").fontDesign(.serif),
          Text("Rounded ").fontDesign(.rounded), Text("Mono").monospaced(),
        ]
        samples.reduce(Text(""), +).font(.largeTitle)
      }
      Exhibit(title: "Other scripts") {
        FlowLayout {
          ForEach(["Привет", "Γειά σου", "مرحبا بالعالم", "שלום עולם", "नमस्ते", "こんにちは"], id: \.self) { Text($0) }
        }
      }
      Exhibit(title: "Markdown in literals, and never in values") {
        Text("**Bold**, *italic*, ***both***, ~~struck~~, `code`, [a link](https://swift.org)")
        Text("The user typed **\("*stars*")** into snake_case_field.")
      }
      Exhibit(title: "Formats") {
        Text("\(1_234_567, format: .number) rows, \(0.42, format: .percent), \(9.5, format: .currency(code: "EUR"))")
        Text("Opened on \(opened, style: .date) at \(opened, style: .time)")
      }
      Exhibit(title: "Wide and combined characters") {
        ForEach(["你好，世界", "👋 👩‍💻 🇯🇵", "cafe\u{301} nai\u{308}ve", "escape \u{1B}[31m"], id: \.self) { sample in
          HStack(spacing: 0) {
            Text(sample).frame(width: 128, alignment: .leading)
            Text("|")
          }
        }
      }
    }
  }
}
