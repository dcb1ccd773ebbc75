import SwiftUI

struct Options: Identifiable {
  let id: Int
  var name: String = ""
  var isOn: Bool = true
  var level: Double = 0.5
  var mode: Int = 0
  var count: Int = 3
}

@Observable
final class Preferences {
  var groups: [Options] = (0..<10).map { Options(id: $0) }
}

/// Fifty controls in ten sections, all bound into one array.
struct SettingsForm: View {
  @State private var model: Preferences = Preferences()

  var body: some View {
    Form {
      ForEach($model.groups) { $group in
        Section("Section \(group.id)") {
          TextField("Name \(group.id)", text: $group.name)
          Toggle("Enabled \(group.id)", isOn: $group.isOn)
          Slider(value: $group.level) { Text("Level \(group.id)") }
          Picker("Mode \(group.id)", selection: $group.mode) {
            Text("Automatic").tag(0)
            Text("Light").tag(1)
            Text("Dark").tag(2)
          }
          Stepper("Count \(group.count)", value: $group.count, in: 0...10)
        }
      }
    }
    .formStyle(.grouped)
  }
}
