extension View {
  /// Makes the indicators of the scroll views in this view stand out for a moment whenever `value` changes.
  nonisolated public func scrollIndicatorsFlash(trigger value: some Equatable) -> some View {
    modifier(IndicatorFlash(trigger: value, isInitial: false))
  }

  /// Makes the indicators of the scroll views in this view stand out for a moment when it appears.
  nonisolated public func scrollIndicatorsFlash(onAppear: Bool) -> some View {
    modifier(IndicatorFlash(trigger: 0, isInitial: onAppear))
  }
}

private struct IndicatorFlash<Trigger: Equatable> {
  let trigger: Trigger
  let isInitial: Bool
}

extension IndicatorFlash: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    ScrollViewReader { proxy in
      content.onChange(of: trigger, initial: isInitial) {
        for scrollView in proxy.scrollViews { scrollView.flashIndicators() }
      }
    }
  }
}

extension ScrollElement {
  fileprivate func flashIndicators() {
    flash = clock.after(0.6) { [weak self] in
      self?.flash = nil
      self?.redraw()
    }
    redraw()
  }
}
