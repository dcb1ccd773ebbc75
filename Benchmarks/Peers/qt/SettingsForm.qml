import QtQuick
import QtQuick.Controls
import QtQuick.Layouts

ScrollView {
    id: view
    contentWidth: availableWidth
    padding: 20

    ColumnLayout {
        width: view.availableWidth

        Repeater {
            model: 10

            GroupBox {
                Layout.fillWidth: true
                title: "Section " + index

                GridLayout {
                    anchors.fill: parent
                    columns: 2
                    rowSpacing: 10

                    Label { text: "Name " + index; Layout.fillWidth: true }
                    TextField { Layout.fillWidth: true }
                    Label { text: "Enabled " + index }
                    Switch { checked: true; Layout.alignment: Qt.AlignRight }
                    Label { text: "Level " + index }
                    Slider { value: 0.5; Layout.fillWidth: true }
                    Label { text: "Mode " + index }
                    ComboBox { model: ["Automatic", "Light", "Dark"]; Layout.alignment: Qt.AlignRight }
                    Label { text: "Count " + index }
                    SpinBox { value: 3; to: 10; Layout.alignment: Qt.AlignRight }
                }
            }
        }
    }
}
