import Foundation
import TrellisCore

extension Shape {
  /// Returns the part of the outline between two fractions of its length.
  public func trim(from startFraction: CGFloat = 0, to endFraction: CGFloat = 1) -> some Shape {
    DerivedShape(base: self, change: Trim(animatableData: AnimatablePair(startFraction, endFraction)))
  }

  /// Returns the shape as it is in a frame of `size`, whatever its own frame.
  public func size(_ size: CGSize) -> some Shape {
    DerivedShape(base: self, change: size)
  }

  /// Returns the shape as it is in a frame of some size, whatever its own frame.
  public func size(width: CGFloat, height: CGFloat) -> some Shape {
    size(CGSize(width: width, height: height))
  }

  /// Returns the area that stroking the shape covers.
  public func stroke(style: StrokeStyle) -> some Shape {
    DerivedShape(base: self, change: style)
  }

  /// Returns the area that stroking the shape covers.
  public func stroke(lineWidth: CGFloat = 1) -> some Shape {
    stroke(style: StrokeStyle(lineWidth: lineWidth))
  }
}

private protocol ShapeChange: Animatable, Sendable {
  func path(of shape: some Shape, in rect: CGRect) -> Path
}

private struct DerivedShape<Base: Shape, Change: ShapeChange>: Shape, PrimitiveShape {
  var base: Base
  var change: Change

  var layoutDirectionBehavior: LayoutDirectionBehavior { base.layoutDirectionBehavior }
  var animatableData: AnimatablePair<Base.AnimatableData, Change.AnimatableData> {
    get { AnimatablePair(base.animatableData, change.animatableData) }
    set { (base.animatableData, change.animatableData) = (newValue.first, newValue.second) }
  }

  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
  func path(in rect: CGRect) -> Path { change.path(of: base, in: rect) }
}

private struct Trim: ShapeChange {
  var animatableData: AnimatablePair<CGFloat, CGFloat>

  func path(of shape: some Shape, in rect: CGRect) -> Path {
    shape.path(in: rect).trimmedPath(from: animatableData.first, to: animatableData.second)
  }
}

extension CGSize: ShapeChange {
  fileprivate func path(of shape: some Shape, in rect: CGRect) -> Path {
    shape.path(in: CGRect(origin: rect.origin, size: self))
  }
}

extension StrokeStyle: ShapeChange {
  fileprivate func path(of shape: some Shape, in rect: CGRect) -> Path { shape.path(in: rect).strokedPath(self) }
}
