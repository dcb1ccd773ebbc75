import QtQuick
import QtQuick.Controls

// The window of every screen. Each has a file of its own, so that Qt compiles only what that screen uses.
ApplicationWindow {
    visible: true
    width: 1280
    height: 800
    font.pixelSize: 13
}
