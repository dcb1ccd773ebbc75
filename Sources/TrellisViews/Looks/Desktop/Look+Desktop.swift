import Foundation
import TrellisCore

extension Look {
  /// For a window with a pointer: compact controls on raised keys, which answer to hovering.
  static let desktop: Look = Look(metrics: .desktop, styles: .desktop, behavior: .desktop)
}

extension LookStyles {
  fileprivate static let desktop: LookStyles = LookStyles(
    automaticToggle: .checkbox,
    automaticField: .rounded,
    automaticFieldInRow: .plain,
    automaticMenuIndicator: .visible,
    listSubstitutes: [.automatic: .inset],
    pickerSubstitutes: [.wheel: .automatic, .navigationLink: .automatic],
    bars: DesktopBars(),
    buttons: DesktopButtons(),
    fields: DesktopFields(),
    groups: OutlinedGroups(
      labelSpacing: 3, padding: 5, fillOpacity: 0.04, disclosureMargin: CGSize(width: 12, height: 4)),
    indicators: PixelIndicators(knobEdgeOpacity: 0.25),
    // With nothing drawn behind it, a white card would not show.
    lists: PixelLists(
      markDiameter: 16, bareCardFill: AnyShapeStyle(.background.secondary), insetSeparatorEdges: .horizontal),
    marks: PixelMarks(tickSide: 15, arrowSide: 10, lineWidth: 1.6),
    panels: PixelPanels(),
    pickers: DesktopPickers(),
    presentations: CardPresentations(
      margin: CGSize(width: 20, height: 20), dialogPadding: CGSize(width: 18, height: 18), messageSpacing: 8,
      buttonSpacing: CGSize(width: 8, height: 8)),
    tabs: DesktopTabs(),
    toggles: PixelToggles(
      leverSize: CGSize(width: 32, height: 18), leverPadding: 1, onFill: AnyShapeStyle(.tint),
      offFill: AnyShapeStyle(Color.primary.opacity(0.16)), knobEdgeOpacity: 0.25)
  )
}

extension LookBehavior {
  fileprivate static let desktop: LookBehavior = LookBehavior(
    animates: true,
    followsControlSize: true,
    controlsFillWidth: false,
    showsOptionalLabels: true,
    adaptsToCompactWidth: false,
    showsInspectorsAsSheets: false,
    presentationsFitContent: true,
    titleAddsBarToPresentation: true,
    hasLargeTitles: false,
    stylesBarsSeparately: false,
    formsHaveColumns: true,
    labelsFieldsInForms: true,
    tabBarEdge: .top
  )
}
