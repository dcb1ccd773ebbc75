import QtQuick
import QtQuick.Controls
import QtQuick.Layouts

RowLayout {
    ListView {
        Layout.preferredWidth: 220
        Layout.fillHeight: true
        model: 10
        delegate: ItemDelegate { width: 220; text: "Folder " + index; icon.source: "folder.png" }
    }

    ListView {
        id: list
        Layout.fillWidth: true
        Layout.fillHeight: true
        clip: true
        reuseItems: true
        interactive: false
        ScrollBar.vertical: ScrollBar {}
        model: ListModel { id: items }

        // 60 points a notch, as in the other two.
        WheelHandler { onWheel: event => list.contentY -= event.angleDelta.y / 2 }

        Component.onCompleted: {
            const all = []
            for (let i = 0; i < 10000; i++)
                all.push({ title: "Item number " + i, detail: "Some detail about item " + i, isOn: i % 3 == 0 })
            items.append(all)
        }

        delegate: RowLayout {
            width: list.width
            height: 40

            Image { Layout.preferredWidth: 16; Layout.preferredHeight: 16; source: "folder.png" }
            Column {
                Layout.fillWidth: true
                Label { text: title }
                Label { text: detail; font.pixelSize: 10; color: "gray" }
            }
            Switch { checked: isOn; onToggled: isOn = checked }
        }
    }
}
