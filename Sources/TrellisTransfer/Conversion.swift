import Foundation
import TrellisCombine
import TrellisCore
import TrellisGraph

/// Hears the result of a conversion.
package typealias Reply<Value> = (Result<Value, any Error>) -> Void

/// One step between a value and its data, which may answer at once or later.
///
/// A step that needs no waiting answers before it returns, so that an ordinary drop or paste is part of its event.
package struct Conversion<Input, Output> {
  package let run: (Input, @escaping Reply<Output>) -> Void

  /// Makes a conversion that passes its result on as it is, in the order of its steps.
  func then<Next>(_ next: Conversion<Output, Next>) -> Conversion<Input, Next> {
    Conversion<Input, Next>(run: { input, reply in
      run(input) { result in
        switch result {
        case .success(let output): next.run(output, reply)
        case .failure(let error): reply(.failure(error))
        }
      }
    })
  }

  static func immediate(_ convert: @escaping (Input) throws -> Output) -> Conversion {
    Conversion(run: { input, reply in reply(Result { try convert(input) }) })
  }

  /// Its answer comes on the main actor.
  static func waiting(_ convert: @escaping (Input) async throws -> Output) -> Conversion {
    Conversion(run: { input, reply in
      let work: Handover<(() async throws -> Output, Reply<Output>)> = Handover(({ try await convert(input) }, reply))
      Task {
        let result: Handover<Result<Output, any Error>>
        do {
          result = try await Handover(.success(work.value.0()))
        } catch {
          result = Handover(.failure(error))
        }
        await MainActor.run { work.value.1(result.value) }
      }
    })
  }
}

/// A value that goes to another thread. Sound because the sender does not use it again.
struct Handover<Value>: @unchecked Sendable {
  let value: Value

  init(_ value: Value) {
    self.value = value
  }
}

/// Waits for the answer to a request.
func answer<Value>(to request: (@escaping Reply<Value>) -> Void) async throws -> Value {
  let handover: Handover<Value> = try await withCheckedThrowingContinuation { continuation in
    request { continuation.resume(with: $0.map(Handover.init)) }
  }
  return handover.value
}

/// Makes some requests, and calls back on the main actor with their answers in the same order.
@MainActor
package func gather<Value>(
  _ requests: [(@escaping Reply<Value>) -> Void], then finish: @escaping @MainActor ([Result<Value, any Error>]) -> Void
) {
  guard !requests.isEmpty else { return finish([]) }
  var answers: [Int: Result<Value, any Error>] = [:]
  for (index, request) in requests.enumerated() {
    request { result in
      MainQueue.run {
        // An app's own handler may answer twice.
        guard answers[index] == nil else { return }
        answers[index] = result
        guard answers.count == requests.count else { return }
        let ordered: Handover<[Result<Value, any Error>]> = Handover(requests.indices.compactMap { answers[$0] })
        MainActor.assumeIsolated { finish(ordered.value) }
      }
    }
  }
}

/// Why an item could not be turned into data, or made from it.
package struct TransferError: LocalizedError, CustomStringConvertible {
  package let description: String

  package init(_ description: String) {
    self.description = description
  }

  package var errorDescription: String? { description }
}
