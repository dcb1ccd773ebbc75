import QtQuick
import QtQuick.Controls

Screen800 {
    header: Button {
        action: Action {
            text: "Turn"
            shortcut: "Ctrl+T"
            onTriggered: stack.depth > 1 ? stack.pop() : stack.push(form)
        }
    }

    Component { id: form; SettingsForm {} }

    StackView {
        id: stack
        anchors.fill: parent
        initialItem: Mailbox {}
        pushEnter: Transition { NumberAnimation { property: "x"; from: -1280; to: 0; duration: 2000 } }
        pushExit: Transition { NumberAnimation { property: "x"; from: 0; to: 1280; duration: 2000 } }
        popEnter: pushEnter
        popExit: pushExit
    }
}
