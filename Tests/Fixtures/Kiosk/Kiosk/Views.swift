import SpriteKit
import SwiftUI

struct Counter: View {
  @Environment(Till.self) private var till: Till

  var body: some View {
    VStack {
      Text(till.log.joined(separator: " "))
      Text(Payment.cash.name)
      Text("Balance \(till.balance)")
      SpriteView().frame(height: 48)
      Scanner()
      History()
      Confirming("Sell") { till.sell() }
      Button("Refund") {
        do {
          till.log.append("\(try till.refund())")
        } catch {
          till.log.append("refused")
        }
      }
    }
  }
}

struct Confirming: View {
  let title: String
  let action: () -> Void
  @State private var isDone: Bool = false

  init(_ title: String, action: @escaping () -> Void) {
    self.title = title
    self.action = action
  }

  var body: some View {
    Button(isDone ? "Done" : title) {
      action()
      isDone = true
    }
  }
}

struct History: View {
  @Environment(Receipts.self) private var receipts: Receipts

  var body: some View { Text("\(receipts.count) receipts") }
}

struct Scanner: UIViewRepresentable {
  func makeUIView(context: Context) -> SKView { SKView() }
  func updateUIView(_ view: SKView, context: Context) {}
}

struct Badge: View {
  var body: some View {
    Text("New").sparkling().padding(.top).glowing(.softly).tag(1).humming().twinkling()
  }
}

#Preview { Badge() }

#Preview { Scanner() }
