import Foundation

/// The icon of a package whose app has none: a lattice, on a colour that the app's id chooses.
struct GeneratedIcon {
  private static let colors: [String] = [
    "#2b7a4b", "#1f7a80", "#2667b5", "#5552b8", "#8a45a8", "#b33d6e", "#b8452f", "#a3660f",
  ]

  let id: String

  /// By paths from the program's folder.
  var theme: [String: BuildOutput.Contents] { ["\(AppIcon.themePath)/scalable/apps/\(id).svg": .data(Data(svg.utf8))] }

  private var svg: String {
    let color: String = Self.colors[id.digest.utf8.reduce(0) { $0 + Int($1) } % Self.colors.count]
    return """
      <svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="0 0 128 128">
        <rect x="10" y="10" width="108" height="108" rx="22" fill="\(color)"/>
        <path d="M32 52L76 96M52 32L96 76M32 76L76 32M52 96L96 52" fill="none" stroke="#ffffff" stroke-width="8"
          stroke-linecap="round"/>
      </svg>

      """
  }
}
