import Foundation
import TrellisCore

/// Works out the size of a sheet. It is never larger than its window.
public protocol PresentationSizing {
  /// Returns the size. Where a length is `nil`, the sheet fits its views.
  func proposedSize(for root: PresentationSizingRoot, context: PresentationSizingContext) -> ProposedViewSize
}

/// The views of a sheet, for measuring.
public struct PresentationSizingRoot {
  fileprivate let view: LayoutSubview

  /// Returns the size that the views take when they are offered `proposal`.
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { view.sizeThatFits(proposal) }
}

/// What else a size may go by. There is nothing in it.
public struct PresentationSizingContext {}

extension PresentationSizing {
  /// Has the sheet fit its views on some axes.
  public func fitted(horizontal: Bool, vertical: Bool) -> some PresentationSizing {
    Fitting(base: self, horizontal: horizontal, vertical: vertical)
  }
}

private struct Fitting<Base: PresentationSizing>: PresentationSizing {
  let base: Base
  let horizontal: Bool
  let vertical: Bool

  func proposedSize(for root: PresentationSizingRoot, context: PresentationSizingContext) -> ProposedViewSize {
    let size: ProposedViewSize = base.proposedSize(for: root, context: context)
    return ProposedViewSize(width: horizontal ? nil : size.width, height: vertical ? nil : size.height)
  }
}

/// A sheet as large as its views are when they are offered the size of `form`.
public struct AutomaticPresentationSizing: PresentationSizing {
  fileprivate init() {}

  public func proposedSize(for root: PresentationSizingRoot, context: PresentationSizingContext) -> ProposedViewSize {
    ProposedViewSize(root.sizeThatFits(FormPresentationSizing().proposedSize(for: root, context: context)))
  }
}

extension PresentationSizing where Self == AutomaticPresentationSizing {
  public static var automatic: Self { Self() }
}

/// A sheet of 480 by 512 points.
public struct FormPresentationSizing: PresentationSizing {
  fileprivate init() {}

  public func proposedSize(for root: PresentationSizingRoot, context: PresentationSizingContext) -> ProposedViewSize {
    ProposedViewSize(width: 480, height: 512)
  }
}

extension PresentationSizing where Self == FormPresentationSizing {
  public static var form: Self { Self() }
}

/// A sheet of 704 by 800 points.
public struct PagePresentationSizing: PresentationSizing {
  fileprivate init() {}

  public func proposedSize(for root: PresentationSizingRoot, context: PresentationSizingContext) -> ProposedViewSize {
    ProposedViewSize(width: 704, height: 800)
  }
}

extension PresentationSizing where Self == PagePresentationSizing {
  public static var page: Self { Self() }
}

/// A sheet of the ideal size of its views.
public struct FittedPresentationSizing: PresentationSizing {
  fileprivate init() {}

  public func proposedSize(for root: PresentationSizingRoot, context: PresentationSizingContext) -> ProposedViewSize {
    .unspecified
  }
}

extension PresentationSizing where Self == FittedPresentationSizing {
  public static var fitted: Self { Self() }
}

/// Gives its one view the size that a sizing asks for. Sound because a layout is only ever asked on the main actor.
struct SheetSizing: Layout, @unchecked Sendable {
  let sizing: any PresentationSizing

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let wanted: ProposedViewSize = sizing.proposedSize(
      for: PresentationSizingRoot(view: subviews[0]), context: PresentationSizingContext())
    let width: CGFloat = min(wanted.width ?? subviews[0].sizeThatFits(wanted).width, proposal.width ?? .infinity)
    let height: CGFloat = wanted.height ?? subviews[0].sizeThatFits(ProposedViewSize(width: width, height: nil)).height
    return CGSize(width: width, height: min(height, proposal.height ?? .infinity))
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    subviews[0].place(in: bounds)
  }
}
