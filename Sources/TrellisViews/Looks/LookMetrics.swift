/// The lengths, colours, fonts and glyphs that controls read from a look, by family. Lengths are in points.
///
/// A `CGSize` that is a padding or a margin gives its width to each side, and its height to the top and the bottom.
/// A value that only a drawing needs belongs to that drawing.
struct LookMetrics: Sendable {
  var controls: Controls
  var indicators: Indicators
  var fields: Fields
  var search: Search
  var pickers: Pickers
  var calendar: Month
  var palette: Palette
  var groups: Groups
  var splits: Splits
  var lists: Lists
  var tables: Tables
  var menus: Menus
  var menuBar: MenuBar
  var bars: BarMetrics
  var pages: Pages
  var tabs: Tabs
  var presentations: Presentations
  var files: Files
}
