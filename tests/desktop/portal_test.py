"""Stands in for the desktop's portal, and checks that the window asks it. Takes the program."""

import os
import subprocess
import sys
import tempfile

from gi.repository import Gio, GLib

SETTINGS = """<node><interface name="org.freedesktop.portal.Settings"><method name="Read">
    <arg type="s" direction="in"/><arg type="s" direction="in"/><arg type="v" direction="out"/>
    </method></interface></node>"""

loop = GLib.MainLoop()
asked = []


def answer(_bus, _sender, _path, _interface, _method, arguments, call):
    asked.append(arguments.unpack())
    call.return_value(GLib.Variant("(v)", [GLib.Variant("v", GLib.Variant("u", 1))]))
    loop.quit()


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/org/freedesktop/portal/desktop",
                    Gio.DBusNodeInfo.new_for_xml(SETTINGS).interfaces[0], answer)
bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
              GLib.Variant("(su)", ["org.freedesktop.portal.Desktop", 0]), None, 0, -1)
with tempfile.TemporaryDirectory() as home:
    env = os.environ | {"HOME": home, "XDG_RUNTIME_DIR": home, "QT_QPA_PLATFORM": "offscreen"}
    with subprocess.Popen([sys.argv[1], "--no-save"], env=env) as window:
        GLib.timeout_add_seconds(30, loop.quit)
        loop.run()
        window.terminate()
assert asked == [("org.freedesktop.appearance", "color-scheme")], asked
