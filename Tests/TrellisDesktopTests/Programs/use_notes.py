"""Uses the Notes example through AT-SPI alone, and prints what it finds."""

import time

import pyatspi
from gi.repository import GLib

events = []


def wait(what, find):
    deadline = time.monotonic() + 25
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := find():
            return found
        time.sleep(0.02)
    raise SystemExit(f"Gave up waiting for {what}. The events were {events}")


def find(role, name):
    def matches(node):
        return node.getRoleName() == role and node.name == name

    return wait(f"the {role} {name}", lambda: pyatspi.findDescendant(app, matches))


def press(role, name):
    assert find(role, name).queryAction().doAction(0)


def hear(kind, detail):
    wait(f"{kind} of {detail}", lambda: (kind, detail) in events)
    print("heard", kind, detail)


def note(event):
    is_text = event.type.startswith("object:text-changed")
    if is_text or event.detail1 or not event.type.startswith("object:state-changed"):
        events.append((str(event.type), event.any_data if is_text else event.source.getRoleName()))


pyatspi.Registry.registerEventListener(note, "object:text-changed", "object:state-changed", "object:children-changed")
app = wait("the app", lambda: [app for app in pyatspi.Registry.getDesktop(0) if app and app.name == "Notes"])[0]
print("apps", pyatspi.Registry.getDesktop(0).childCount)

press("push button", "New")
hear("object:children-changed:add", "list box")
hear("object:state-changed:focused", "text")
editor = find("text", "Text")
editor.queryEditableText().insertText(0, "Tea 茶\nand milk", -1)
hear("object:text-changed:insert", "Tea 茶\nand milk")
print("word", editor.queryText().getTextAtOffset(11, pyatspi.TEXT_BOUNDARY_WORD_START)[0])
print("caret", editor.queryText().caretOffset)
print("selected", find("list item", "Tea 茶, and milk").getState().contains(pyatspi.STATE_SELECTED))

press("push button", "Details")
press("check box", "Pinned")
hear("object:state-changed:checked", "check box")
print("behind the sheet", find("push button", "New").queryAction().doAction(0))
press("push button", "Done")
print("row", find("list item", "Tea 茶, and milk, Pinned").name)

press("push button", "Main Menu")
press("menu item", "File")
find("menu item", "Quit").queryAction().doAction(0)
