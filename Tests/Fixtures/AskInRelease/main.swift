// scripts/test-consumer builds this in release, with Examples/MissedUpdates, in a package outside the checkout.

import SwiftUI
import TrellisTesting

@MainActor
func expect(_ kind: Explanation.Finding.Kind, _ name: String, _ view: some View, taps: [String] = ["Add"]) throws {
  let host: TestHost = TestHost(view)
  for button in taps { try host.tap(button) }
  let answer: Explanation = host.whyNot(name)
  guard answer.findings.map(\.kind) == [kind] else { fatalError("\(kind.rawValue) was expected: \(answer)") }
  print("\(name): \(kind.rawValue)")
}

try expect(.stateNotRead, "NeverRead", NeverRead())
try expect(.equalValue, "EqualValue", EqualValue())
try expect(.unattachedState, "UnattachedCopy", UnattachedCopy())
try expect(.notDynamicProperty, "NotDynamic", NotDynamic())
try expect(.notPublished, "NotPublished", NotPublished())
try expect(.nestedObject, "NestedObject", NestedObject())
try expect(.objectNotObserved, "PlainProperty", PlainProperty())
try expect(.objectRecreated, "MadeAfresh", Parent { MadeAfresh(count: $0) }, taps: ["Add", "Next"])
try expect(.readOutsideBody, "ReadOutside", ReadOutside())
try expect(.customEquality, "CustomEquals", Parent { CustomEquals(count: $0) }, taps: ["Next"])
try expect(.initialValueIgnored, "InitialValue", Parent { InitialValue(count: $0) }, taps: ["Next"])
try expect(.bindingWithoutStorage, "NoStorage", NoStorage(count: .constant(0)))

let host: TestHost = TestHost(ReadOutsideMended())
try host.tap("Add")
print(host.why("ReadOutsideMended"))
precondition(host.why("ReadOutsideMended").steps.contains { $0.property == "Score.count" && $0.newValue == "1" })
