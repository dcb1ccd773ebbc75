import Foundation
import TrellisCore

extension LookMetrics {
  static let desktop: LookMetrics = LookMetrics(
    controls: Controls(
      gap: 6,
      grid: nil,
      rowOverhang: 0,
      dragPreviewOpacity: 0.75,
      glassEdge: AnyShapeStyle(.separator)
    ),
    indicators: Indicators(
      knobWidth: 16,
      sliderHeight: 20,
      barHeight: 6,
      labelSpacing: 4,
      progressMargin: 7,
      spinnerDiameters: (regular: 32, small: 16),
      spinnerLabelStyle: AnyShapeStyle(.foreground),
      gaugeDiameter: 48,
      gaugeHoldsValue: true
    ),
    fields: Fields(
      placeholderOpacity: 0.8,
      hoveredPlaceholderOpacity: 1,
      editorInsets: EdgeInsets(top: 4, leading: 5, bottom: 4, trailing: 9)
    ),
    search: Search(
      symbol: "magnifyingglass",
      padding: CGSize(width: 8, height: 5),
      spacing: 6,
      suggestionMargin: 3
    ),
    pickers: Pickers(
      segmentHeight: 20,
      radioSpacing: 6,
      dateSpacing: 8,
      periodSpacing: 4,
      wheel: Wheel(height: 216, rowHeight: 32, bandCornerRadius: 8, bandStyle: .flatKey)
    ),
    calendar: Month(
      daySize: CGSize(width: 30, height: 26),
      dayMargin: CGSize(width: 2, height: 1),
      dayCornerRadius: 6,
      numberWidth: nil,
      focusMark: .focusEffect,
      spacing: 4,
      titleIndent: 6,
      buttonSpacing: 2,
      buttonHeight: 22,
      popoverPadding: 10
    ),
    palette: Palette(
      padding: 12,
      spacing: 8,
      swatchHeight: 22,
      hoveredSwatchOpacity: 0.75,
      activeSwatchGlyph: nil
    ),
    groups: Groups(
      controlSpacing: 1,
      disclosureSpacing: 0,
      disclosureIndent: nil,
      unavailableSpacing: 8,
      unavailableIconSpacing: 10,
      unavailableActionMargin: 6
    ),
    splits: Splits(
      dividerReach: 3,
      columnGripWidth: 5,
      sidebarBackground: AnyShapeStyle(.background.secondary)
    ),
    lists: Lists(
      plain: Lists.Rows(
        minimumHeight: 28, padding: CGSize(width: 12, height: 5), margin: .zero, sectionSpacing: 10, cornerRadius: 0),
      inset: Lists.Rows(
        minimumHeight: 28, padding: CGSize(width: 8, height: 5), margin: CGSize(width: 8, height: 6),
        sectionSpacing: 10, cornerRadius: 6),
      grouped: Lists.Rows(
        minimumHeight: 38, padding: CGSize(width: 16, height: 7), margin: CGSize(width: 0, height: 14),
        sectionSpacing: 16, cornerRadius: 0),
      insetGrouped: Lists.Rows(
        minimumHeight: 38, padding: CGSize(width: 12, height: 7), margin: CGSize(width: 16, height: 14),
        sectionSpacing: 16, cornerRadius: 9),
      rowAlignment: .center,
      iconColumn: nil,
      background: AnyShapeStyle(.windowBackground),
      secondaryBackground: AnyShapeStyle(.background.secondary),
      borderPadding: CGSize(width: 1, height: 1),
      header: Lists.Caption(font: .subheadline.weight(.semibold), style: .secondary),
      groupedHeader: Lists.Caption(font: .headline, style: .primary),
      footer: Lists.Caption(font: .subheadline, style: .secondary),
      captionPadding: nil,
      outlineIndent: 18,
      outlineArrowEdge: .leading,
      outlineArrowHeight: 18,
      swipeActionPadding: 12,
      refreshAlignment: .top,
      refreshPadding: CGSize(width: 12, height: 6),
      refreshMargin: 8
    ),
    tables: Tables(
      columnSpacing: 12,
      cellAnchor: .leading,
      headingHeight: 28,
      dividerHeight: 16,
      scrollIndicatorWidth: 0
    ),
    menus: Menus(
      splitButtonSpacing: 1,
      minimumWidth: 140,
      padding: 5,
      cornerRadius: 8,
      minimumItemHeight: 24,
      itemIndent: 22,
      itemTrailingPadding: 8,
      shortcutSpacing: 24,
      headingPadding: 4,
      highlight: .tint(opacity: 0.22, cornerRadius: 5),
      submenuOffset: CGSize(width: 0, height: -5)
    ),
    menuBar: MenuBar(
      background: AnyShapeStyle(.background.tertiary),
      padding: CGSize(width: 4, height: 2),
      titlePadding: CGSize(width: 8, height: 3),
      titleCornerRadius: 5,
      keyHint: nil
    ),
    bars: BarMetrics(
      gap: 6,
      margin: 10,
      rule: 1,
      padding: 8,
      topHeight: 44,
      bottomHeight: 34,
      searchHeight: 34,
      searchLift: 4,
      titleIndent: 4
    ),
    pages: Pages(
      background: nil,
      barFill: AnyShapeStyle(.clear),
      barBackgroundVisibility: .visible,
      backArrowSize: .regular,
      backArrowPadding: 0
    ),
    tabs: Tabs(
      barHeight: 52,
      buttonRowHeight: 51,
      dotRowHeight: 32,
      barFill: nil
    ),
    presentations: Presentations(
      dimming: AnyShapeStyle(.black.opacity(0.25)),
      anchorGap: 6,
      tipPadding: CGSize(width: 8, height: 4)
    ),
    files: Files(
      padding: 16,
      spacing: 10,
      entrySpacing: 6,
      fileSymbol: "doc",
      folderSymbol: "folder",
      folderSuffix: nil
    )
  )
}
