import QtQuick

Item {
    id: root
    property bool hasShadow
    property real progress

    SequentialAnimation on progress {
        loops: Animation.Infinite
        NumberAnimation { from: 0; to: 1; duration: 4000 }
        NumberAnimation { to: 0; duration: 4000 }
    }

    Repeater {
        model: 500

        Rectangle {
            x: index * 97 % 1180 * (1 - root.progress) + index * 53 % 1180 * root.progress
            y: index * 61 % 740 * (1 - root.progress) + index * 89 % 740 * root.progress
            width: 100
            height: 60
            radius: 10
            color: "#cce6ff"

            // The software backend has no shader effects, so a shadow is a picture that the driver has drawn.
            Image { visible: root.hasShadow; x: -12; y: -10; z: -1; source: "shadow.png" }
            Text { anchors.centerIn: parent; text: "Card " + index }
        }
    }
}
