import SwiftUI

struct FormsPage: View {
  @State private var hasColumns: Bool = false
  @State private var name: String = "Ada"
  @State private var syncs: Bool = true
  @State private var volume: Double = 0.6
  @State private var copies: Int = 2
  @State private var paper: String = "A4"

  var body: some View {
    VStack(alignment: .leading) {
      Toggle("Columns", isOn: $hasColumns)
      if hasColumns { ScrollView { form.formStyle(.columns) } } else { form }
    }
  }

  private var form: some View {
    Form {
      Section("Account") {
        TextField("Name", text: $name)
        Toggle("Sync between devices", isOn: $syncs)
        LabeledContent("Plan", value: "Free")
      }
      Section {
        Picker("Paper", selection: $paper) { ForEach(["A4", "A5", "Letter"], id: \.self) { Text($0) } }
        Stepper("Copies: \(copies)", value: $copies, in: 1...9)
        Slider(value: $volume) { Text("Chime") }
        DisclosureGroup("Advanced") { LabeledContent("Driver", value: "Generic") }
      } header: {
        Text("Printing")
      } footer: {
        Text("The chime sounds when a job ends.")
      }
      Section {
        Button("Reset", role: .destructive) { (name, syncs, volume, copies, paper) = ("Ada", true, 0.6, 2, "A4") }
      }
    }
    .formStyle(.grouped)
  }
}
