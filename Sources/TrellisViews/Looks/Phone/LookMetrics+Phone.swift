import Foundation
import TrellisCore

extension LookMetrics {
  static let phone: LookMetrics = LookMetrics(
    controls: Controls(
      gap: 6,
      grid: nil,
      rowOverhang: 6,
      dragPreviewOpacity: 0.75,
      glassEdge: AnyShapeStyle(.separator)
    ),
    indicators: Indicators(
      knobWidth: 27,
      sliderHeight: 31,
      barHeight: 4,
      labelSpacing: 4,
      progressMargin: nil,
      spinnerDiameters: (regular: 20, small: 17),
      spinnerLabelStyle: AnyShapeStyle(.secondary),
      gaugeDiameter: 48,
      gaugeHoldsValue: true
    ),
    fields: Fields(
      placeholderOpacity: 0.55,
      hoveredPlaceholderOpacity: 0.55,
      editorInsets: EdgeInsets(top: 4, leading: 5, bottom: 4, trailing: 9)
    ),
    search: Search(
      symbol: "magnifyingglass",
      padding: CGSize(width: 8, height: 7.5),
      spacing: 6,
      suggestionMargin: 3
    ),
    pickers: Pickers(
      segmentHeight: 28,
      radioSpacing: 6,
      dateSpacing: 8,
      periodSpacing: 4,
      wheel: Wheel(height: 216, rowHeight: 32, bandCornerRadius: 8, bandStyle: .flatKey)
    ),
    calendar: Month(
      daySize: CGSize(width: 44, height: 42),
      dayMargin: CGSize(width: 2, height: 1),
      dayCornerRadius: 20,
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
      disclosureSpacing: 6,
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
        minimumHeight: 44, padding: CGSize(width: 16, height: 11), margin: .zero, sectionSpacing: 10, cornerRadius: 0),
      inset: Lists.Rows(
        minimumHeight: 44, padding: CGSize(width: 16, height: 11), margin: .zero, sectionSpacing: 10, cornerRadius: 0),
      grouped: Lists.Rows(
        minimumHeight: 44, padding: CGSize(width: 16, height: 11), margin: CGSize(width: 0, height: 14),
        sectionSpacing: 22, cornerRadius: 0),
      insetGrouped: Lists.Rows(
        minimumHeight: 44, padding: CGSize(width: 16, height: 11), margin: CGSize(width: 16, height: 14),
        sectionSpacing: 22, cornerRadius: 10),
      rowAlignment: .center,
      iconColumn: Lists.IconColumn(minimumWidth: 28, gap: 8, overhang: 2),
      background: AnyShapeStyle(.windowBackground),
      secondaryBackground: AnyShapeStyle(.background.secondary),
      borderPadding: CGSize(width: 1, height: 1),
      header: Lists.Caption(font: .subheadline.weight(.semibold), style: .secondary),
      groupedHeader: Lists.Caption(font: .subheadline.weight(.semibold), style: .secondary),
      footer: Lists.Caption(font: .footnote, style: .secondary),
      captionPadding: 7,
      outlineIndent: 18,
      outlineArrowEdge: .trailing,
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
      cornerRadius: 13,
      minimumItemHeight: 40,
      itemIndent: 29,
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
      gap: 16,
      margin: 16,
      rule: 0,
      padding: 8,
      topHeight: 44,
      bottomHeight: 49,
      searchHeight: 48,
      searchLift: 2,
      titleIndent: nil
    ),
    pages: Pages(
      background: AnyShapeStyle(.windowBackground),
      barFill: AnyShapeStyle(.bar),
      barBackgroundVisibility: .hidden,
      backArrowSize: .extraLarge,
      backArrowPadding: -4
    ),
    tabs: Tabs(
      barHeight: 52,
      buttonRowHeight: 51,
      dotRowHeight: 32,
      barFill: AnyShapeStyle(.bar)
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
