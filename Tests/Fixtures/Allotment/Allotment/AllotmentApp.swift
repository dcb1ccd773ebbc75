import SwiftUI

@main
struct AllotmentApp: App {
  var body: some Scene { WindowGroup { BedView() } }
}

struct BedView: View {
  @StateObject private var bed: Bed = Bed()

  var body: some View {
    VStack {
      Image(.greenLeaf)
      Text("Welcome").foregroundStyle(.soil)
      Text(Bed.crop + " \(bed.rows)")
      Button("Sow") { bed.rows += 1 }.keyboardType(.default)
      #if os(iOS)
        Text("On a phone")
      #elseif SPRING
        Text("In spring")
      #endif
    }
  }
}

#Preview { BedView() }

#Preview("With state") {
  @Previewable @State var isWatered: Bool = true
  Toggle("Watered", isOn: $isWatered)
}
