import SwiftUI

enum Appearance: String, CaseIterable {
  case system = "System"
  case light = "Light"
  case dark = "Dark"

  var scheme: ColorScheme? { self == .system ? nil : self == .light ? .light : .dark }
}

struct SettingsView: View {
  @AppStorage("appearance") private var appearance: Appearance = .system
  @AppStorage("showsPreviews") private var showsPreviews: Bool = true
  @AppStorage("textSize") private var textSize: Double = 14
  @AppStorage("isMonospaced") private var isMonospaced: Bool = false

  var body: some View {
    Form {
      Section("Window") {
        Picker("Appearance", selection: $appearance) { ForEach(Appearance.allCases, id: \.self) { Text($0.rawValue) } }
        Toggle("Show previews", isOn: $showsPreviews)
      }
      Section("Editor") {
        Stepper("Text size: \(Int(textSize))", value: $textSize, in: 10...28)
        Toggle("Monospaced", isOn: $isMonospaced)
      }
    }
    .preferredColorScheme(appearance.scheme)
  }
}
