import QtQuick
import QtQuick.Controls

Screen800 {
    Label { anchors.centerIn: parent; text: "Hello, world" }
}
