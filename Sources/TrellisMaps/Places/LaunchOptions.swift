// swift-format-ignore-file: AlwaysUseLowerCamelCase

public let MKLaunchOptionsDirectionsModeKey: String = "MKLaunchOptionsDirectionsMode"
public let MKLaunchOptionsDirectionsModeDefault: String = "MKLaunchOptionsDirectionsModeDefault"
public let MKLaunchOptionsDirectionsModeDriving: String = "MKLaunchOptionsDirectionsModeDriving"
public let MKLaunchOptionsDirectionsModeWalking: String = "MKLaunchOptionsDirectionsModeWalking"
public let MKLaunchOptionsDirectionsModeTransit: String = "MKLaunchOptionsDirectionsModeTransit"
public let MKLaunchOptionsMapCenterKey: String = "MKLaunchOptionsMapCenter"
public let MKLaunchOptionsMapSpanKey: String = "MKLaunchOptionsMapSpan"
