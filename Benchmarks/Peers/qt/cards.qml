import QtQuick

Screen800 {
    MovingCards { anchors.fill: parent; hasShadow: true }
}
