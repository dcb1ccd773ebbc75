import SwiftUI

struct ButtonsPage: View {
  @State private var last: String = "nothing"
  @State private var isOff: Bool = false
  @FocusState private var focus: String?

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Exhibit(title: "Styles") {
        FlowLayout {
          button("Bordered").keyboardShortcut("b")
          button("Prominent").buttonStyle(.borderedProminent)
          button("Tinted").buttonStyle(.borderedProminent).tint(.purple)
          Button("Delete", systemImage: "trash", role: .destructive) { last = "Delete" }
          button("Borderless").buttonStyle(.borderless)
          button("Plain").buttonStyle(.plain)
          button("Custom").buttonStyle(PillStyle())
          if let url = URL(string: "https://www.swift.org") { Link("swift.org", destination: url) }
        }
        .disabled(isOff)
        Toggle("Disable them", isOn: $isOff)
      }
      Exhibit(title: "Sizes") {
        HStack { ForEach(ControlSize.allCases, id: \.self) { button("\($0)").controlSize($0) } }
      }
      Exhibit(title: "Focus and shortcuts") {
        Text("Pressed: \(last). Ctrl-B presses Bordered.")
        Text("Focus: \(focus ?? "elsewhere")")
        Button("Focus Plain") { focus = "Plain" }
      }
    }
  }

  private func button(_ name: String) -> some View {
    Button(name) { last = name }.focused($focus, equals: name).fixedSize()
  }
}

private struct PillStyle: ButtonStyle {
  @Environment(\.isEnabled) private var isEnabled: Bool

  func makeBody(configuration: Configuration) -> some View {
    configuration.label
      .foregroundStyle(.black)
      .padding(.horizontal, 16)
      .roomy(2)
      .background(configuration.isPressed ? Color.orange : .yellow, in: .rect(cornerRadius: 10))
      .opacity(isEnabled ? 1 : 0.4)
  }
}

struct ValuesPage: View {
  @State private var isOn: Bool = true
  @State private var level: Double = 0.6
  @State private var copies: Int = 2
  @State private var isOpen: Bool = true

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Exhibit(title: "Toggles and steppers") {
        FlowLayout {
          Group {
            Toggle("Checkbox", isOn: $isOn)
            Toggle("Switch", isOn: $isOn).toggleStyle(.switch)
            Toggle("Button", isOn: $isOn).toggleStyle(.button)
            Toggle("Disabled", isOn: .constant(false)).disabled(true)
            Stepper("Copies: \(copies)", value: $copies, in: 1...5)
          }
          .padding(.trailing, 16)
        }
      }
      Exhibit(title: "One value, shown five ways") {
        Slider(value: $level) { Text("Level") }
        ProgressView("Uploading", value: level)
        HStack(spacing: 24) {
          ProgressView(value: level).progressViewStyle(.circular)
          gauge.gaugeStyle(.accessoryCircularCapacity).tint(.green).labelsHidden()
          gauge.tint(.orange)
        }
      }
      GroupBox("A group box") {
        LabeledContent("Level", value: level, format: .percent.precision(.fractionLength(0)))
        DisclosureGroup("More", isExpanded: $isOpen) { ProgressView("Of unknown length").progressViewStyle(.linear) }
      }
      ContentUnavailableView.search(text: "trellis")
    }
  }

  private var gauge: some View {
    Gauge(value: level) {
      Text("Charge")
    } currentValueLabel: {
      Text("\(Int(level * 100))")
    }
  }
}
