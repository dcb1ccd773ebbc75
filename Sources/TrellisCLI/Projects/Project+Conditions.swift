extension Project {
  /// Makes `canImport` true, as it is for the compiler, of the modules that are built earlier and of the stand-ins.
  ///
  /// Only a stand-in that some file imports is made. That can open a branch which imports another, so this repeats.
  mutating func resolveImports() {
    while true {
      var importable: Set<String> = standIns
      changeModules { module in
        module.rereadSources(importing: importable)
        importable.insert(module.name)
      }
      let needed: Set<String> = Frameworks.standIns.intersection(
        (sources + testSources).flatMap(\.imports).map(\.module))
      guard !needed.isSubset(of: standIns) else { return }
      standIns.formUnion(needed)
    }
  }
}
