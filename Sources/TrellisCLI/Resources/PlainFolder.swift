import Foundation

/// A folder of sources with no project to say which of its files are resources, and which folders are kept whole.
struct PlainFolder {
  private let root: URL
  /// The folders that hold sources, at any depth. They only group files.
  private let groups: Set<String>
  private var ignoredByGit: [URL] = []

  init(of project: Project) {
    root = project.location
    let sources: [URL] = (project.sources + project.testSources).map(\.url)
    groups = Set(
      sources.flatMap { sequence(first: $0.path) { $0 == "/" ? nil : NSString(string: $0).deletingLastPathComponent } })
    guard project.enclosingFolders.last?.holds(".git") == true else { return }
    // A repository's own configuration could name a program to run.
    let listing: Tool.Result? = try? Tool.capture([
      "git", "-C", root.path, "-c", "core.fsmonitor=false", "ls-files", "-z", "--others", "--ignored",
      "--exclude-standard", "--directory",
    ])
    // If the sources are ignored too, that says nothing about what belongs to the app.
    ignoredByGit = (listing?.output.split(separator: "\0") ?? [])
      .map { root.appending(path: $0).standardizedFileURL }.filter { !groups.contains($0.path) }
  }

  /// For a file whose whole name the code does not have.
  func seemsToBeResource(_ file: URL, quoted: QuotedNames) -> Bool {
    let folders: [String] = dataFolders(around: file)
    guard !ignoredByGit.contains(where: file.isWithin) else { return false }
    switch FileKind(of: file, in: folders.filter { !quoted.contains($0) }) {
    case .key:
      return false
    case .notForTheApp:
      return quoted.beginsLike(file.lastPathComponent)
    case .content:
      return true
    case .unknown:
      let clues: [String] = folders + [file.pathExtension, file.deletingPathExtension().lastPathComponent]
      return folders.contains("Resources") || clues.contains(where: quoted.contains)
    }
  }

  /// A file goes at the top if no other has its name. It keeps its folders if one does, or if the code names one of them.
  func arrange(_ resources: [Resource], quoted: QuotedNames) -> [Resource] {
    let namesakes: [String: [URL]] = Dictionary(grouping: resources, by: \.place).mapValues { $0.map(\.source) }
    return resources.flatMap { resource -> [Resource] in
      // Catalogs and tables are looked for at the top alone.
      guard !["xcassets", "xcstrings", "strings", "stringsdict"].contains(where: resource.source.hasExtension) else {
        return [resource]
      }
      let all: [URL] = namesakes[resource.place] ?? []
      let folders: [String] = folders(around: resource.source, among: all)
      let named: [String]? = folders.firstIndex(where: quoted.contains).map { Array(folders[$0...]) }
      let kept: [String] = named ?? (all.count > 1 ? folders : [])
      guard !kept.isEmpty else { return [resource] }
      var nested: Resource = resource
      nested.place = (kept + [resource.place]).joined(separator: "/")
      let isOnlyVersion: Bool = all.allSatisfy {
        $0 == resource.source || FileManager.default.contentsEqual(atPath: $0.path, andPath: resource.source.path)
      }
      return isOnlyVersion ? [resource, nested] : [nested]
    }
  }

  /// The folders that a file could keep. Those that hold sources count only if nothing else tells its namesakes apart.
  private func folders(around file: URL, among namesakes: [URL]) -> [String] {
    // Foundation would take a folder called Resources for the whole of the bundle.
    func own(_ file: URL) -> [String] { dataFolders(around: file).reversed().prefix { $0 != "Resources" }.reversed() }
    guard namesakes.map(own).distinct.count < namesakes.count else { return own(file) }
    let shared: Int = file.pathComponents.indices.prefix { index in
      namesakes.allSatisfy { $0.pathComponents.starts(with: file.pathComponents[...index]) }
    }.count
    return file.pathComponents.dropFirst(shared).dropLast().filter { $0 != "Resources" && !$0.hasSuffix(".lproj") }
  }

  /// The names of the folders between the file and the nearest one that holds sources.
  private func dataFolders(around file: URL) -> [String] {
    let outwards: [URL] = Array(
      sequence(first: file) { $0.deletingLastPathComponent() }.dropFirst()
        .prefix { $0.path != root.path && $0.path != "/" && !groups.contains($0.path) })
    return outwards.reversed().filter { !$0.hasExtension("lproj") }.map(\.lastPathComponent)
  }
}
