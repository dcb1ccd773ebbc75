import QtQuick

Screen800 {
    Mailbox { anchors.fill: parent }
}
