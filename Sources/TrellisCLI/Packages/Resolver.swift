import Foundation

/// Has SwiftPM choose and check out a project's remote packages, from a manifest that is written in the cache.
///
/// SwiftPM stops at the first package that it cannot get. That one is then replaced with an empty local package of the
/// same identity, which overrides it throughout the graph, and SwiftPM runs again. swift-syntax is always replaced so,
/// as is each package that the project has on disk. One whose pinned tag has moved is replaced with its pinned commit.
struct Resolver {
  private let cache: Cache
  private let folder: URL
  private let pins: URL?
  private let mirrors: Mirrors
  private let inputs: String

  init(for origin: Project.Origin, needs: PackageNeeds) throws {
    cache = try Cache(for: origin.url)
    folder = cache.folder.appending(path: "packages-\(origin.target?.asIdentifier ?? "")")
    pins = needs.pins
    mirrors = Mirrors(settings: needs.settings)
    let texts: [String] = [pins, mirrors.file].map { $0.flatMap { try? Data(contentsOf: $0) }?.digest ?? "" }
    inputs = (texts + [Tool.compilerStamp]).joined(separator: " ")
  }

  private var record: URL { folder.appending(path: "checkouts.json") }
  private var scratch: URL { folder.appending(path: "scratch") }
  private var state: URL { scratch.appending(path: "workspace-state.json") }
  private var ownPins: URL { folder.appending(path: "root/Package.resolved") }

  /// The last outcome, if it answers for all of these and its checkouts are still there.
  func saved(for references: [PackageReference]) -> Checkouts? {
    guard let saved = try? JSONDecoder().decode(Checkouts.self, from: Data(contentsOf: record)), saved.inputs == inputs,
      saved.references.isSuperset(of: references),
      saved.folders.values.allSatisfy({ URL(filePath: $0).holds("Package.swift") })
    else { return nil }
    return saved
  }

  /// - Parameter replaced: The identities of the project's local packages.
  func resolve(_ references: [PackageReference], without replaced: Set<String>) throws -> Checkouts {
    if let pins, (try? JSONSerialization.jsonObject(with: Data(contentsOf: pins))) == nil {
      throw Failure("\(pins.shownPath) is damaged: it is not JSON. Look for the marks of a merge conflict.")
    }
    return try cache.withLock {
      try? FileManager.default.removeItem(at: record)
      try forgetDeletedPins()
      var checkouts: Checkouts = Checkouts(references: Set(references), replaced: replaced, inputs: inputs)
      // The package that is written here has the identity "root".
      let standIns: Set<String> = replaced.subtracting(["root"]).union([MacroSupport.identity])
      var (seen, flags): ([PackageReference], [String]) = (references, [])
      var held: [String: URL] = [:]
      note("Resolving packages: \(references.map(\.name).distinct.joined(separator: ", "))")
      while references.contains(where: { checkouts.absences[$0.identity] == nil }) {
        held = held.filter { checkouts.absences[$0.key] == nil }
        try write(references, replacing: standIns.union(checkouts.absences.keys).sorted(), holding: held)
        let error: ResolverError? = try run(flags, seen: &seen)
        let moved: [Pin] = try movedPins(after: error).filter {
          held[$0.reference.identity] == nil && checkouts.absences[$0.reference.identity] == nil
        }
        for pin in moved { held[pin.reference.identity] = try hold(pin, orAddTo: &checkouts) }
        guard moved.isEmpty else { continue }
        guard let error else {
          checkouts.folders = held.mapValues(\.path)
          try addOutcome(to: &checkouts, isUpdated: flags.isEmpty)
          break
        }
        if error.isAboutUpdating, flags.isEmpty {
          // The clones that are here may do.
          flags = ["--skip-update"]
          continue
        }
        let cause: String = error.cause.replacing(ownPins.path, with: pins?.shownPath ?? ownPins.path)
        guard let culprit = error.culprit(among: seen.filter { checkouts.absences[$0.identity] == nil }) else {
          // Nothing says that this would happen again, so it is not kept. Nor are the pins, which may be the cause.
          try? FileManager.default.removeItem(at: ownPins)
          for reference in references where checkouts.absences[reference.identity] == nil {
            checkouts.absences[reference.identity] = .init(location: reference.location, cause: cause, references: nil)
          }
          return checkouts
        }
        checkouts.absences[culprit.identity] = Checkouts.Absence(
          location: culprit.location, cause: cause,
          references: error.isAboutFetching ? nil : Checkouts.Absence.references(at: culprit.location))
      }
      try record.update(json: checkouts)
      return checkouts
    }
  }

  /// The project's pins live on in the copy, and in what is checked out, which SwiftPM keeps if it fits.
  private func forgetDeletedPins() throws {
    let mark: URL = folder.appending(path: "had-pins")
    guard pins == nil else { return try mark.update(with: "") }
    guard mark.exists else { return }
    for file in [ownPins, state, mark] { try? FileManager.default.removeItem(at: file) }
  }

  /// Writes the root package, with the project's pins and mirrors.
  ///
  /// - Parameter held: The folders of pinned commits, by the identities of their packages.
  private func write(_ references: [PackageReference], replacing identities: [String], holding held: [String: URL])
    throws
  {
    // A manifest may name a package once, so each further requirement of one goes into a further manifest.
    var layers: [[PackageReference]] = [[]]
    for reference in references where !identities.contains(reference.identity) && held[reference.identity] == nil {
      let free: Int? = layers.firstIndex { layer in !layer.contains { $0.identity == reference.identity } }
      if let free { layers[free].append(reference) } else { layers.append([reference]) }
    }
    var locals: [PackageReference] = try identities.map { try writePackage("stand-ins/\($0)", dependencies: []) }
    locals += held.sorted { $0.key < $1.key }.map { PackageReference(folder: $0.value) }
    for (index, layer) in layers.enumerated().dropFirst() {
      locals.append(try writePackage("your-packages-\(index)", dependencies: layer))
    }
    _ = try writePackage("root", dependencies: layers[0] + locals)
    // With no pins of the project's, those of the last run keep the versions steady.
    if let pins { try ownPins.update(with: String(decoding: try Data(contentsOf: pins), as: UTF8.self)) }
    let ownMirrors: URL = folder.appending(path: "root/.swiftpm/configuration/mirrors.json")
    try? FileManager.default.removeItem(at: ownMirrors)
    if let file: URL = mirrors.file { try Data(contentsOf: file).write(to: ownMirrors.makingFolder()) }
  }

  /// SwiftPM passes over a dependency that no product needs, so there is one that needs them all.
  private func writePackage(_ path: String, dependencies: [PackageReference]) throws -> PackageReference {
    let reference: PackageReference = PackageReference(folder: folder.appending(path: path))
    let name: String = reference.name.debugDescription
    let uses: [String] = dependencies.map {
      ".product(name: \($0.identity.debugDescription), package: \($0.identity.debugDescription))"
    }
    try folder.appending(path: "\(path)/Package.swift").update(
      with: """
        // swift-tools-version: 6.1
        import PackageDescription

        let package = Package(
          name: \(name),
          products: [.library(name: \(name), targets: [\(name)])],
          dependencies: [\(dependencies.map { "\n    \($0.declaration)," }.joined())
          ],
          targets: [.target(name: \(name), dependencies: [\(uses.joined(separator: ", "))])]
        )

        """)
    return reference
  }

  /// - Parameter seen: Gains each package that SwiftPM turns to.
  private func run(_ flags: [String], seen: inout [PackageReference]) throws -> ResolverError? {
    for reference in seen { try preventDownloads(for: reference) }
    var arguments: [String] = ["swift", "package", "--package-path", ownPins.deletingLastPathComponent().path]
    // Otherwise it would fetch every pin, needed or not, and a built swift-syntax.
    arguments += ["--scratch-path", scratch.path, "--disable-prefetching", "--disable-experimental-prebuilts"]
    let result: Tool.Result = try Tool.follow(arguments + flags + ["resolve"]) { line in
      guard let step = line.wholeMatch(of: /(Fetching|Updating|Computing version for|Creating working copy for) (.+)/)
      else { return }
      let location: String = String(step.output.2).replacing(/\sfrom cache$/, with: "")
      let reference: PackageReference = PackageReference(location: location, requirement: .folder)
      seen.append(reference)
      try? preventDownloads(for: reference)
      if step.output.1 == "Fetching" { noteOnce("Fetching \(location.withoutCredentials)") }
    }
    let error: ResolverError = ResolverError(output: result.output)
    return result.succeeded || error.isAboutBinaries ? nil : error
  }

  /// SwiftPM would end by downloading each binary target, which is large and of no use here. It has no option against
  /// that, but gives up if a file is where it would put them.
  private func preventDownloads(for reference: PackageReference) throws {
    if reference.flaw == nil { try scratch.appending(path: "artifacts/\(reference.identity)").update(with: "") }
  }

  private func stateEntries() throws -> [Tree] {
    Tree(try JSONSerialization.jsonObject(with: Data(contentsOf: state)))["object"]["dependencies"].items
  }

  /// The pins whose version SwiftPM has chosen, but at another commit.
  private func movedPins(after error: ResolverError?) throws -> [Pin] {
    let all: [Pin] = Pin.all(in: pins, mirrors: mirrors).filter { $0.version != nil }
    if let error { return all.filter(error.isAboutMovedTag) }
    let entries: [Tree] = try stateEntries()
    return all.filter { pin in
      entries.contains { entry in
        let taken: Tree = entry["state"]["checkoutState"]
        return pin.isFrom(entry["packageRef"]["location"].string ?? "") && taken["version"].string == pin.version
          && taken["revision"].string != pin.revision
      }
    }
  }

  /// Returns a folder with the pinned commit, or counts the package as absent.
  private func hold(_ pin: Pin, orAddTo checkouts: inout Checkouts) throws -> URL? {
    let (reference, version): (PackageReference, String) = (pin.reference, pin.version ?? "")
    let place: URL = folder.appending(path: "pinned/\(reference.identity)")
    let clones: [URL] = scratch.appending(path: "repositories").children.filter {
      $0.lastPathComponent.lowercased().hasPrefix(reference.identity + "-")
    }
    if reference.flaw == nil, try pin.checkOutCommit(in: place, from: reference.location, orClones: clones) {
      noteOnce("The tag of \(reference.name) \(version) has moved. Using the commit that Package.resolved has.")
      return place
    }
    checkouts.absences[reference.identity] = Checkouts.Absence(
      location: reference.location,
      cause: "Package.resolved pins \(version) to the commit \(pin.revision), but its tag now names another, and "
        + "\(reference.location.withoutCredentials) does not give the pinned one. If you trust the new commit, put it "
        + "as the package's revision in \(pins?.shownPath ?? "Package.resolved"). `git ls-remote --tags` shows it.",
      references: Checkouts.Absence.references(at: reference.location))
    return nil
  }

  /// Adds where SwiftPM has put each package, and counts as absent any whose pin it passed over for want of it.
  ///
  /// - Parameter isUpdated: Whether the clones were brought up to date.
  private func addOutcome(to checkouts: inout Checkouts, isUpdated: Bool) throws {
    let parents: [String: String] = ["sourceControlCheckout": "checkouts", "registryDownload": "registry/downloads"]
    var entries: [String: Tree] = [:]
    for entry in try stateEntries() {
      guard let parent: String = parents[entry["state"]["name"].string ?? ""] else { continue }
      let identity: String = entry["packageRef"]["identity"].string ?? ""
      checkouts.folders[identity] = scratch.appending(path: "\(parent)/\(entry["subpath"].string ?? "")").path
      entries[identity] = entry
    }
    let folders: [URL] = checkouts.folders.values.sorted().map { URL(filePath: $0) }
    Manifest.prepare(folders)
    for pin in Pin.all(in: pins, mirrors: mirrors) {
      let identity: String = pin.reference.identity
      guard let entry: Tree = entries[identity], let path: String = checkouts.folders[identity],
        let location: String = entry["packageRef"]["location"].string, pin.isFrom(location),
        entry["state"]["checkoutState"]["revision"].string != pin.revision
      else { continue }
      let indirect: [PackageReference] = folders.compactMap { try? Manifest(in: $0) }.flatMap(\.dependencies)
        .map { mirrors.applied(to: $0.reference) }
      guard pin.fits((indirect + checkouts.references).filter { $0.identity == identity }.map(\.requirement)),
        !pin.isInClone(at: path)
      else { continue }
      let references: String? = Checkouts.Absence.references(at: location)
      let reason: String = references == nil ? "cannot be reached" : isUpdated ? "does not have it" : "was not updated"
      checkouts.absences[identity] = Checkouts.Absence(
        location: location,
        cause:
          "Package.resolved pins it to \(pin.version ?? pin.revision), and \(location.withoutCredentials) \(reason).",
        references: isUpdated ? references : nil)
    }
  }
}
