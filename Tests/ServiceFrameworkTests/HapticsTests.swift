import Testing
import TrellisHaptics

@Test func thereAreNoHapticsButPatternsAreValues() throws {
  #expect(!CHHapticEngine.capabilitiesForHardware().supportsHaptics)
  #expect(throws: CHHapticError.self) { try CHHapticEngine() }
  let event: CHHapticEvent = CHHapticEvent(
    eventType: .hapticContinuous, parameters: [CHHapticEventParameter(parameterID: .hapticIntensity, value: 1)],
    relativeTime: 1, duration: 0.5)
  #expect(try CHHapticPattern(events: [event], parameters: []).duration == 1.5)
}
