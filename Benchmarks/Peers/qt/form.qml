import QtQuick

Screen800 {
    SettingsForm { anchors.fill: parent }
}
