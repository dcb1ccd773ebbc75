import Testing
import TrellisMedia

@Suite struct TimeTests {
  @Test func timesAreExactFractions() {
    let sum: CMTime = CMTime(value: 1, timescale: 4) + CMTimeMake(value: 1, timescale: 6)
    #expect((sum.value, sum.timescale) == (5, 12))
    #expect(sum - CMTime(value: 5, timescale: 12) == .zero)
    #expect(Set([CMTime(value: 1, timescale: 2), CMTime(seconds: 0.5, preferredTimescale: 600)]).count == 1)
    #expect(CMTimeGetSeconds(CMTimeMultiply(sum, multiplier: 6)) == 2.5)
    #expect(NSValue(time: sum).timeValue == sum)
    #expect(CMTimeRange(start: .zero, end: sum).containsTime(CMTime(value: 1, timescale: 3)))
    #expect(!CMTimeRange(start: .zero, end: sum).containsTime(sum))
  }

  @Test func timesThatAreNoNumbersHaveTheirOrder() {
    let times: [CMTime] = [.negativeInfinity, .zero, .indefinite, .positiveInfinity, .invalid]
    #expect(times.reversed().sorted() == times)
    #expect(CMTime.indefinite.seconds.isNaN)
    #expect(!CMTime(seconds: .nan, preferredTimescale: 1).isValid)
    #expect(!CMTime(value: 1, timescale: 0).isValid)
    #expect(CMTime(seconds: 1e300, preferredTimescale: 600) == .positiveInfinity)
    #expect(CMTime(value: .max, timescale: 1) + CMTime(value: .max, timescale: 1) == .positiveInfinity)
    #expect(!(CMTime.positiveInfinity - .positiveInfinity).isValid)
  }
}
