import SwiftUI
import Testing
import TrellisTesting

@testable import TrellisViews

extension Look {
  fileprivate static let paper: Look = {
    var metrics: LookMetrics = .desktop
    metrics.controls.gap = 20
    metrics.lists.plain.minimumHeight = 60
    metrics.menus.minimumItemHeight = 50

    var styles: LookStyles = Look.desktop.styles
    styles.listSubstitutes[.automatic] = .plain
    styles.buttons = PaperButtons()
    styles.toggles = PaperToggles()

    var behavior: LookBehavior = Look.desktop.behavior
    behavior.showsOptionalLabels = false
    return Look(metrics: metrics, styles: styles, behavior: behavior)
  }()
}

private struct PaperToggles {}

extension PaperToggles: ToggleDrawing {
  func checkbox(isOn: Bool?, isHovered: Bool, in look: ControlLook) -> any View { Text(isOn == true ? "yes" : "no") }
  func radioButton(isOn: Bool, isHovered: Bool, in look: ControlLook) -> any View { Text(isOn ? "this" : "not") }
  func lever(isOn: Bool, isHovered: Bool, hasTint: Bool, in look: ControlLook) -> any View { Text(isOn ? "I" : "O") }
}

private struct PaperButtons {}

extension PaperButtons: ButtonDrawing {
  func button(_ button: ButtonFace<some View>) -> any View {
    Control(role: button.semantics, action: button.action) { _, _ in button.label.frame(width: 90, height: 70) }
  }

  /// The plus is above the minus, as in no built-in look.
  func stepper(decrement: StepperKey, increment: StepperKey) -> any View {
    VStack(spacing: 0) {
      increment.button(.plain, label: increment.sign)
      decrement.button(.plain, label: decrement.sign)
    }
  }
}

/// Controls in a look that none of them has heard of.
@MainActor
struct FourthLookTests {
  private func showOnPaper(@ViewBuilder _ content: @escaping () -> some View) -> TestHost {
    TestHost(Live(content: content).environment(\.look, .paper), size: CGSize(width: 400, height: 400))
  }

  @Test func aLabelTakesItsGapFromTheLook() throws {
    let host: TestHost = showOnPaper {
      Label(title: { Text("Title") }, icon: { Color.red.frame(width: 10, height: 10) })
    }
    let title: CGRect = try host.frame(of: "Title")
    // It is centred together with the icon and the gap, so is half of their 30 points past the middle.
    #expect(title.midX == 215)
  }

  @Test func aListTakesItsStyleAndItsRowsFromTheLook() throws {
    let host: TestHost = showOnPaper { List(["One", "Two"], id: \.self) { Text($0) } }
    #expect(try host.frame(of: "One").midY == 30)
    #expect(try host.frame(of: "Two").midY == 90)
  }

  @Test func whatIsPresentedKeepsTheLook() throws {
    let host: TestHost = showOnPaper {
      Menu("Edit") {
        Button("Cut") {}
        Button("Paste") {}
      }
    }
    try host.tap("Edit")
    #expect(try host.frame(of: "Paste").midY - host.frame(of: "Cut").midY == 50)
  }

  @Test func aButtonIsDrawnByTheLookAndStillActs() throws {
    let count: Box<Int> = Box(0)
    let host: TestHost = showOnPaper { Button("Add") { count.value += 1 } }
    #expect(try host.accessibilityElement("Add").frame.size == CGSize(width: 90, height: 70))
    try host.tap("Add")
    #expect(count.value == 1)
  }

  @Test func theLookArrangesTheButtonsOfAStepper() {
    let count: Box<Int> = Box(0)
    let host: TestHost = showOnPaper { Stepper("Count", value: count.binding).labelsHidden() }
    host.tap(at: CGPoint(x: 200, y: 165))
    #expect(count.value == 1)
    host.tap(at: CGPoint(x: 200, y: 235))
    #expect(count.value == 0)
  }

  @Test func togglesAndRadioButtonsShowTheLooksMarks() {
    let isOn: Box<Bool> = Box(false)
    let host: TestHost = showOnPaper {
      Toggle("Box", isOn: isOn.binding)
      Toggle("Switch", isOn: isOn.binding).toggleStyle(.switch)
      Picker("Radio", selection: isOn.binding) {
        Text("Off").tag(false)
        Text("On").tag(true)
      }
      .pickerStyle(.radioGroup)
    }
    #expect(host.texts == ["no", "Box", "Switch", "O", "Radio", "this", "Off", "not", "On"])
    isOn.value = true
    host.update()
    #expect(host.texts == ["yes", "Box", "Switch", "I", "Radio", "not", "Off", "this", "On"])
  }

  @Test func aSliderFollowsTheLooksBehavior() {
    let slider: some View = Slider(value: .constant(0.5)) { Text("Volume") }
    #expect(show { slider }.texts == ["Volume"])
    #expect(showOnPaper { slider }.texts.isEmpty)
  }

  @Test func anAppsStyleWinsOverTheLook() throws {
    struct Small: ButtonStyle {
      func makeBody(configuration: Configuration) -> some View { configuration.label.frame(width: 40, height: 20) }
    }
    let host: TestHost = showOnPaper { Button("Add") {}.buttonStyle(Small()) }
    #expect(try host.accessibilityElement("Add").frame.size == CGSize(width: 40, height: 20))
  }
}
