import SwiftUI

struct PickersPage: View {
  private enum Plant: String, CaseIterable {
    case clematis = "Clematis"
    case jasmine = "Jasmine"
    case hop = "Hop"
  }

  @State private var plant: Plant = .jasmine
  @State private var date: Date = Date(timeIntervalSinceReferenceDate: 732_100_000)
  @State private var color: Color = .teal

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Exhibit(title: "One choice, shown three ways") {
        picker("Menu")
        picker("Segments").pickerStyle(.segmented).frame(maxWidth: 360)
        picker("Radio").pickerStyle(.radioGroup)
        picker("Disabled").disabled(true)
      }
      Exhibit(title: "Dates and colours") {
        ColorPicker("Colour", selection: $color)
        DatePicker("Sown", selection: $date)
        DatePicker("Day", selection: $date, displayedComponents: .date).datePickerStyle(.graphical).labelsHidden().tint(
          color)
      }
    }
  }

  private func picker(_ title: LocalizedStringKey) -> some View {
    Picker(title, selection: $plant) { ForEach(Plant.allCases, id: \.self) { Text($0.rawValue) } }
  }
}
