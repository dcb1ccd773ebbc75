import QtQuick
import QtQuick.Controls
import QtQuick.Layouts

ColumnLayout {
    id: root
    property bool lazy
    property int next: 1
    property int selected: -1

    function append() {
        const sizes = ["pretty", "large", "big", "small", "tall", "short", "long"]
        const colours = ["red", "yellow", "blue", "green", "pink"]
        const things = ["table", "chair", "house", "bbq", "desk", "car", "pony", "cookie", "sandwich", "burger", "pizza"]
        const all = []
        for (let i = next; i < next + 1000; i++)
            all.push({ key: i, label: `${sizes[i % 7]} ${colours[i % 5]} ${things[i % 11]}` })
        next += 1000
        rows.append(all)
    }

    function updateEveryTenth() {
        for (let i = 0; i < rows.count; i += 10)
            rows.setProperty(i, "label", rows.get(i).label + " !!!")
    }

    ListModel { id: rows }

    Component {
        id: row

        Rectangle {
            width: root.width
            height: 32
            color: key == root.selected ? "pink" : "transparent"

            Text { y: 8; text: key }
            Text { x: 88; y: 8; text: label }
            Text { anchors.right: parent.right; y: 8; text: "x" }
        }
    }

    Row {
        Button { action: Action { text: "Create"; shortcut: "c"; onTriggered: { rows.clear(); append() } } }
        Button { action: Action { text: "Update"; shortcut: "u"; onTriggered: updateEveryTenth() } }
        Button { action: Action { text: "Select"; shortcut: "s"; onTriggered: selected = rows.get(5).key } }
        Button { action: Action { text: "Swap"; shortcut: "w"; onTriggered: { rows.move(998, 1, 1); rows.move(2, 998, 1) } } }
        Button { action: Action { text: "Remove"; shortcut: "r"; onTriggered: rows.remove(3) } }
        Button { action: Action { text: "Append"; shortcut: "a"; onTriggered: append() } }
        Button { action: Action { text: "Clear"; shortcut: "x"; onTriggered: rows.clear() } }
    }

    ListView {
        visible: lazy
        Layout.fillWidth: true
        Layout.fillHeight: true
        clip: true
        reuseItems: true
        model: lazy ? rows : null
        delegate: row
        ScrollBar.vertical: ScrollBar { policy: ScrollBar.AlwaysOn }
    }

    ScrollView {
        visible: !lazy
        Layout.fillWidth: true
        Layout.fillHeight: true
        clip: true
        ScrollBar.vertical.policy: ScrollBar.AlwaysOn

        Column { Repeater { model: lazy ? null : rows; delegate: row } }
    }
}
