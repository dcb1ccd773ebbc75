import Foundation
import TrellisCore

extension LookMetrics {
  /// A cell is 8 points wide and 16 high.
  static let terminal: LookMetrics = LookMetrics(
    controls: Controls(
      gap: 8,
      grid: Theme.cellSize,
      rowOverhang: 0,
      dragPreviewOpacity: 1,
      glassEdge: AnyShapeStyle(.clear)
    ),
    indicators: Indicators(
      knobWidth: 8,
      sliderHeight: 16,
      barHeight: 16,
      labelSpacing: 0,
      progressMargin: nil,
      spinnerDiameters: (regular: 20, small: 20),
      spinnerLabelStyle: AnyShapeStyle(.foreground),
      gaugeDiameter: 16,
      gaugeHoldsValue: false
    ),
    fields: Fields(
      placeholderOpacity: 0.8,
      hoveredPlaceholderOpacity: 1,
      editorInsets: EdgeInsets(top: 0, leading: 8, bottom: 0, trailing: 0)
    ),
    search: Search(
      symbol: nil,
      padding: CGSize(width: 8, height: 0),
      spacing: 0,
      suggestionMargin: 0
    ),
    pickers: Pickers(
      segmentHeight: 16,
      radioSpacing: 0,
      dateSpacing: 0,
      periodSpacing: 8,
      wheel: Wheel(height: 112, rowHeight: 16, bandCornerRadius: 0, bandStyle: AnyShapeStyle(.fill))
    ),
    calendar: Month(
      daySize: CGSize(width: 32, height: 16),
      dayMargin: .zero,
      dayCornerRadius: 0,
      numberWidth: 16,
      focusMark: .underline,
      spacing: 0,
      titleIndent: 8,
      buttonSpacing: 8,
      buttonHeight: 16,
      popoverPadding: 0
    ),
    palette: Palette(
      padding: 0,
      spacing: 0,
      swatchHeight: 16,
      hoveredSwatchOpacity: 1,
      activeSwatchGlyph: "◆"
    ),
    groups: Groups(
      controlSpacing: 8,
      disclosureSpacing: 0,
      disclosureIndent: 16,
      unavailableSpacing: 0,
      unavailableIconSpacing: 0,
      unavailableActionMargin: 16
    ),
    splits: Splits(
      dividerReach: 0,
      columnGripWidth: 8,
      sidebarBackground: AnyShapeStyle(.clear)
    ),
    lists: Lists(
      plain: Lists.Rows(
        minimumHeight: 16, padding: CGSize(width: 8, height: 0), margin: .zero, sectionSpacing: 0, cornerRadius: 0),
      inset: Lists.Rows(
        minimumHeight: 16, padding: CGSize(width: 8, height: 0), margin: .zero, sectionSpacing: 0, cornerRadius: 0),
      grouped: Lists.Rows(
        minimumHeight: 16, padding: CGSize(width: 8, height: 0), margin: .zero, sectionSpacing: 16, cornerRadius: 0),
      insetGrouped: Lists.Rows(
        minimumHeight: 16, padding: CGSize(width: 8, height: 0), margin: .zero, sectionSpacing: 16, cornerRadius: 0),
      rowAlignment: .top,
      iconColumn: nil,
      background: AnyShapeStyle(.clear),
      secondaryBackground: AnyShapeStyle(.clear),
      borderPadding: Theme.cellSize,
      header: Lists.Caption(font: .subheadline.weight(.semibold), style: .secondary),
      groupedHeader: Lists.Caption(font: .headline, style: .primary),
      footer: Lists.Caption(font: .subheadline, style: .secondary),
      captionPadding: nil,
      outlineIndent: 16,
      outlineArrowEdge: .leading,
      outlineArrowHeight: nil,
      swipeActionPadding: 8,
      refreshAlignment: .topTrailing,
      refreshPadding: CGSize(width: 8, height: 0),
      refreshMargin: 0
    ),
    tables: Tables(
      columnSpacing: 8,
      cellAnchor: .topLeading,
      headingHeight: nil,
      dividerHeight: nil,
      scrollIndicatorWidth: 8
    ),
    menus: Menus(
      splitButtonSpacing: 0,
      minimumWidth: 0,
      padding: 0,
      cornerRadius: 8,
      minimumItemHeight: 0,
      itemIndent: 16,
      itemTrailingPadding: 0,
      shortcutSpacing: 16,
      headingPadding: 0,
      highlight: .focusEffect,
      submenuOffset: CGSize(width: 8, height: -16)
    ),
    menuBar: MenuBar(
      background: AnyShapeStyle(.fill),
      padding: .zero,
      titlePadding: CGSize(width: 8, height: 0),
      titleCornerRadius: 0,
      keyHint: "F10"
    ),
    bars: BarMetrics(
      gap: 16,
      margin: 8,
      rule: 16,
      padding: 0,
      topHeight: 16,
      bottomHeight: 16,
      searchHeight: 16,
      searchLift: 0,
      titleIndent: 0
    ),
    pages: Pages(
      background: nil,
      barFill: AnyShapeStyle(.clear),
      barBackgroundVisibility: .visible,
      backArrowSize: .regular,
      backArrowPadding: 0
    ),
    tabs: Tabs(
      barHeight: 32,
      buttonRowHeight: 16,
      dotRowHeight: 16,
      barFill: nil
    ),
    presentations: Presentations(
      dimming: AnyShapeStyle(.background.opacity(0.55)),
      anchorGap: 0,
      tipPadding: CGSize(width: 8, height: 0)
    ),
    files: Files(
      padding: 0,
      spacing: 0,
      entrySpacing: 0,
      fileSymbol: nil,
      folderSymbol: nil,
      folderSuffix: "/"
    )
  )
}
