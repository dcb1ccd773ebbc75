import SwiftUI
import Testing
import TrellisTesting

@testable import TrellisMaps

@MainActor @Suite struct MapTests {
  private struct City: Identifiable {
    let id: String
    let coordinate: CLLocationCoordinate2D
  }

  private let cities: [City] = [
    City(id: "Lima", coordinate: CLLocationCoordinate2DMake(-12.05, -77.04)),
    City(id: "Oslo", coordinate: CLLocationCoordinate2DMake(59.91, 10.75)),
  ]
  /// Ten points to a degree.
  private let region: MKCoordinateRegion = MKCoordinateRegion(
    center: CLLocationCoordinate2D(), span: MKCoordinateSpan(latitudeDelta: 1, longitudeDelta: 40))

  private func host(@ViewBuilder _ content: @escaping () -> some View) -> TestHost {
    TestHost(Live(content: content), size: CGSize(width: 400, height: 300))
  }

  private func dot(_ name: String, longitude: Double) -> some MapContent {
    Annotation("", coordinate: CLLocationCoordinate2DMake(0, longitude)) { Text(name) }
  }

  private func x(of name: String, in host: TestHost) throws -> CGFloat { try host.frame(of: name).midX.rounded() }

  @Test func theProjectionIsMercator() {
    let point: MKMapPoint = MKMapPoint(CLLocationCoordinate2DMake(45, 90))
    #expect(point.x == MKMapRect.world.width * 0.75)
    #expect((point.y / MKMapRect.world.height * 1e4).rounded() == 3597)
    #expect(abs(point.coordinate.latitude - 45) < 1e-9)
    #expect(MKMapRect.null.union(MKMapRect(x: 1, y: 2, width: 3, height: 4)).maxY == 6)
  }

  @Test func anAutomaticCameraShowsAllTheContent() {
    let host: TestHost = host { Map { ForEach(cities) { Marker($0.id, coordinate: $0.coordinate) } } }
    #expect(host.texts == ["Lima", "Oslo"])
    #expect(host.diagnostics.isEmpty)
  }

  @Test func aDragMovesTheMapAndTellsTheApp() throws {
    let position: Box<MapCameraPosition> = Box(.region(region))
    var (ends, steps): ([Double], Int) = ([], 0)
    let host: TestHost = host {
      Map(position: position.binding) { dot("A", longitude: 5) }
        .onMapCameraChange { ends.append($0.region.center.longitude.rounded()) }
        .onMapCameraChange(frequency: .continuous) { steps += 1 }
    }
    #expect(try x(of: "A", in: host) == 250)
    host.pressPointer(at: CGPoint(x: 100, y: 50))
    host.movePointer(to: CGPoint(x: 130, y: 50))
    host.movePointer(to: CGPoint(x: 200, y: 50))
    #expect(ends == [0])
    try host.releasePointer()
    #expect(try x(of: "A", in: host) == 350)
    #expect(ends == [0, -10])
    #expect(steps == 3)
    #expect(position.value.positionedByUser)
    position.value = .region(region)
    host.update()
    #expect(try x(of: "A", in: host) == 250)
  }

  @Test func aCameraWithANaNCanBeMoved() throws {
    let camera: MapCamera = MapCamera(centerCoordinate: CLLocationCoordinate2D(), distance: 1e6, heading: .nan)
    let host: TestHost = host { Map(initialPosition: .camera(camera)) { dot("A", longitude: 0) } }
    host.drag(from: CGPoint(x: 10, y: 50), to: CGPoint(x: 90, y: 50))
    #expect(try x(of: "A", in: host) == 280)
  }

  @Test func buttonsPinchesAndDoubleClicksZoom() throws {
    let host: TestHost = host {
      Map(initialPosition: .region(region)) { dot("A", longitude: 2) }.accessibilityIdentifier("map")
    }
    try host.tap("Zoom In")
    #expect(try x(of: "A", in: host) == 240)
    try host.tap("Zoom Out")
    try host.magnify("A", by: 4)
    #expect(try x(of: "A", in: host) == 220)
    host.tap(at: CGPoint(x: 200, y: 100), count: 2)
    #expect(try x(of: "A", in: host) == 240)
  }

  @Test func contentFollowsACondition() {
    let name: Box<String?> = Box(nil)
    let host: TestHost = host {
      Map { if let name: String = name.value { Marker(name, coordinate: CLLocationCoordinate2D()) } }
    }
    #expect(host.texts == [])
    name.value = "Here"
    host.update()
    #expect(host.texts == ["Here"])
  }

  @Test func aMapWithNoInteractionStaysStill() throws {
    let host: TestHost = host { Map(initialPosition: .region(region), interactionModes: []) { dot("A", longitude: 2) } }
    host.drag(from: CGPoint(x: 10, y: 10), to: CGPoint(x: 90, y: 10))
    #expect(try x(of: "A", in: host) == 220)
    #expect(throws: (any Error).self) { try host.tap("Zoom In") }
  }

  @Test func theCameraAnimates() throws {
    let position: Box<MapCameraPosition> = Box(.region(region))
    let host: TestHost = host { Map(position: position.binding) { dot("A", longitude: 0) } }
    withAnimation(.linear(duration: 1)) {
      position.value = .region(MKCoordinateRegion(center: CLLocationCoordinate2DMake(0, 10), span: region.span))
    }
    host.update()
    host.advance(by: .milliseconds(500))
    #expect(try x(of: "A", in: host) == 150)
  }

  @Test func theWorldGoesOnPastTheDateLine() throws {
    let pacific: MKCoordinateRegion = MKCoordinateRegion(center: CLLocationCoordinate2DMake(0, 175), span: region.span)
    #expect(try x(of: "A", in: host { Map(initialPosition: .region(pacific)) { dot("A", longitude: -175) } }) == 300)
  }

  @Test func anAutomaticCameraTakesTheShortWayRound() throws {
    let host: TestHost = host {
      Map {
        dot("West", longitude: 170)
        dot("East", longitude: -170)
      }
    }
    #expect(try [x(of: "West", in: host), x(of: "East", in: host)] == [56, 344])
  }

  @Test func aPinPastTheEdgeTakesNoClicks() {
    var clicks: Int = 0
    let host: TestHost = host {
      Map(initialPosition: .region(region)) {
        Annotation("", coordinate: CLLocationCoordinate2DMake(0, 30)) { Button("Far") { clicks += 1 } }
      }
      .frame(width: 200)
    }
    host.tap(at: CGPoint(x: 350, y: 150))
    #expect(clicks == 0)
  }

  @Test func aClickSelectsAPinAndTheGroundClearsIt() throws {
    let selection: Box<String?> = Box(nil)
    let host: TestHost = host {
      Map(selection: selection.binding) {
        Marker("Home", coordinate: CLLocationCoordinate2D()).tint(.blue).tag("home")
        ForEach(cities) { Marker($0.id, coordinate: $0.coordinate) }
      }
    }
    try host.tap("Oslo")
    #expect(selection.value == "Oslo")
    try host.tap("Home")
    #expect(selection.value == "home")
    host.tap(at: CGPoint(x: 5, y: 5))
    #expect(selection.value == nil)
  }

  @Test func theOlderMapWritesItsRegion() throws {
    let region: Box<MKCoordinateRegion> = Box(region)
    let host: TestHost = host {
      Map(coordinateRegion: region.binding, annotationItems: cities) { city in
        MapAnnotation(coordinate: CLLocationCoordinate2DMake(0, city.coordinate.longitude)) { Text(city.id) }
      }
    }
    host.drag(from: CGPoint(x: 200, y: 20), to: CGPoint(x: 100, y: 20))
    #expect(region.value.center.longitude.rounded() == 10)
    #expect(host.texts == ["Oslo"])
  }

  @Test func aReaderConvertsAClick() {
    var longitudes: [Double?] = []
    let host: TestHost = host {
      MapReader { proxy in
        Map(initialPosition: .region(region)).onTapGesture {
          longitudes.append(proxy.convert($0, from: .local)?.longitude.rounded())
        }
      }
    }
    host.tap(at: CGPoint(x: 50, y: 150))
    host.advance(by: .seconds(1))
    #expect(longitudes == [-15])
  }

  @Test func customContentHasStateAndAnEnvironment() throws {
    struct Counter: MapContent {
      @State private var count: Int = 0
      @Environment(\.lineLimit) private var step: Int?

      var body: some MapContent {
        if let step {
          Annotation("", coordinate: CLLocationCoordinate2D()) { Button("Count \(count)") { count += step } }
        } else {
          UserAnnotation()
        }
      }
    }
    let host: TestHost = host { Map { Counter() }.lineLimit(3) }
    try host.tap("Count 0")
    #expect(host.texts.first == "Count 3")
  }

  @Test(arguments: [Double.nan, .infinity, -1e300, 0])
  func nonsenseDoesNotStopTheMap(number: Double) {
    let place: CLLocationCoordinate2D = CLLocationCoordinate2DMake(number, number)
    let region: MKCoordinateRegion = MKCoordinateRegion(
      center: place, span: MKCoordinateSpan(latitudeDelta: number, longitudeDelta: number))
    for position in [
      MapCameraPosition.automatic, .region(region), .camera(MapCamera(centerCoordinate: place, distance: number)),
    ] {
      let host: TestHost = host {
        Map(position: .constant(position)) {
          Marker("", coordinate: place)
          MapCircle(center: place, radius: number)
          MapPolyline(coordinates: [place, cities[0].coordinate], contourStyle: .geodesic)
        }
        .environment(\.mapTiles, "file:///dev/null/{z}")
      }
      #expect(host.diagnostics.isEmpty)
    }
  }

  @Test(arguments: [(46.8, 8.2, true), (-29.5, 28.2, true), (-25, 134, true), (30, -40, false), (42, 51, false)])
  func theOutlinesTellLandFromSea(latitude: Double, longitude: Double, isLand: Bool) {
    let area: MKMapRect = MKCircle(center: CLLocationCoordinate2DMake(latitude, longitude), radius: 1000)
      .boundingMapRect
    let land: Path = Viewport(showing: area, in: CGSize(width: 100, height: 100)).path(around: WorldOutline.rings)
    #expect(land.contains(CGPoint(x: 50, y: 50), eoFill: true) == isLand)
    #expect(land.isEmpty || land.boundingRect.width < 200)
  }

  @Test func tilesComeFromTheNamedSource() async throws {
    let folder: Folder = Folder()
    let tile: Data = try TestHost(Color.red, size: CGSize(width: 8, height: 8)).png()
    for path in ["1/0/0", "1/0/1", "1/1/0", "1/1/1"] { try folder.write(tile, to: path + ".png") }
    let host: TestHost = host { Map().environment(\.mapTiles, "file://\(folder.url.path)/{z}/{x}/{y}.png") }
    try await host.wait { host.viewGraph.wholeFrame.items.count { $0.frame.width == 200.5 } == 4 }
    withExtendedLifetime(folder) {}
  }

  @Test func searchesAndDirectionsFail() async {
    await #expect(throws: MKError.self) { try await MKLocalSearch(request: MKLocalSearch.Request()).start() }
    await #expect(throws: MKError.self) { try await MKDirections(request: MKDirections.Request()).calculate() }
  }
}
