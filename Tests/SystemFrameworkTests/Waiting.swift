import Testing

/// Lets other work run until something is so, and fails if it never is.
@MainActor
func eventually(sourceLocation: SourceLocation = #_sourceLocation, _ condition: () async -> Bool) async throws {
  for _ in 0..<2000 {
    if await condition() { return }
    try await Task.sleep(for: .milliseconds(10))
  }
  try #require(await condition(), sourceLocation: sourceLocation)
}
