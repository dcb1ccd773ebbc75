import QtQuick

Screen800 {
    RowOperations { anchors.fill: parent; lazy: true }
}
