import SwiftUI
import TrellisTesting

/// Writes the graph of each view's update into the current folder, for `scripts/draw-updates`.
@main @MainActor
enum UpdateGraphs {
  /// By name, the hosts after one tap at their centres.
  static func tappedHosts() -> [String: TestHost] {
    let size: CGSize = CGSize(width: 200, height: 100)
    let hosts: [String: TestHost] = [
      "state": TestHost(Tally(), size: size), "frame": TestHost(Growing(), size: size),
      "environment": TestHost(Stage(), size: size), "preference": TestHost(Board(), size: size),
      "insertion": TestHost(Reveal(), size: size),
    ]
    for host in hosts.values { host.tap(at: CGPoint(x: 100, y: 50)) }
    return hosts
  }

  static func main() throws {
    for (name, host) in tappedHosts() { try host.dot().write(toFile: "\(name).dot", atomically: true, encoding: .utf8) }
  }
}
