// Takes one measurement for `scripts/bench`, and prints it as JSON. Each workload checks the screen itself.
//
//     ViewBenchmarks WORKLOAD COUNT [traced]

guard CommandLine.arguments.count >= 3, let count = Int(CommandLine.arguments[2]) else {
  fatalError("Run this through scripts/bench.")
}
let list: ListWorkloads = ListWorkloads(count: count, isLazy: false)
let lazyList: ListWorkloads = ListWorkloads(count: count, isLazy: true)
let readers: ReaderWorkloads = ReaderWorkloads(count: count)

func report(seconds: Double) {
  print(#"{"seconds": \#(seconds)}"#)
}

switch CommandLine.arguments[1] {
case "first-frame": report(seconds: list.firstFrame())
case "change": report(seconds: list.change(height: false).seconds)
case "height": report(seconds: list.change(height: true).seconds)
case "height-visits": print(list.change(height: true).visits)
case "bytes": print(list.bytes())
case "lazy-first-frame": report(seconds: lazyList.firstFrame())
case "lazy-step": report(seconds: lazyList.scrollStep())
case "lazy-jump": report(seconds: lazyList.jump())
case "lazy-bytes": print(lazyList.bytes())
case "observable": report(seconds: readers.observable())
case "observable-object": report(seconds: readers.observableObject())
case "single-reader": report(seconds: readers.singleReader())
case "window-memory": DashboardApp.run(frames: count)
case "swarm-update": report(seconds: try Swarm.time(count: count, ofPainting: false))
case "swarm-paint": report(seconds: try Swarm.time(count: count, ofPainting: true))
case let other: fatalError("No such workload: \(other)")
}
