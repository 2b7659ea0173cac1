"""Plays each game through AT-SPI alone, as a screen reader would. Takes parlor-gui's path."""

import os
import subprocess
import sys
import tempfile
import time
import unittest

import pyatspi
from gi.repository import GLib

PROGRAM = sys.argv.pop()


class ScreenReader(unittest.TestCase):
    def start(self, *arguments):
        home = self.enterContext(tempfile.TemporaryDirectory())
        env = {name: value for name, value in os.environ.items()
               if not name.startswith(("XDG_", "WAYLAND"))}
        env.update(HOME=home, XDG_RUNTIME_DIR=home, QT_QPA_PLATFORM="xcb",
                   QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1")
        self.spoken = []
        pyatspi.Registry.registerEventListener(self.hear, "object:state-changed:showing")
        self.addCleanup(pyatspi.Registry.deregisterEventListener, self.hear,
                        "object:state-changed:showing")
        self.game = self.enterContext(subprocess.Popen([PROGRAM, *arguments], env=env))
        self.addCleanup(self.game.terminate)

    def hear(self, event):
        if event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
            event.source.clearCache()
            # As Orca does for braille: the labels inside, but for any that the name holds.
            self.spoken += [label.name for label in self.showing(event.source)
                            if label.name not in event.source.name]

    def wait(self, what, look):
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                if found := look():
                    return found[0]
            except GLib.Error:
                pass  # A widget went away while the tree was being read.
            time.sleep(0.02)
        self.fail(f"never found {what!r}; heard {self.spoken}")

    def showing(self, node):
        node.clearCache()
        for child in node:
            if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
                yield child
                yield from self.showing(child)

    def find(self, name, *roles):
        return self.wait(name, lambda: [
            node for app in pyatspi.Registry.getDesktop(0)
            if app is not None and app.get_process_id() == self.game.pid
            for node in self.showing(app)
            if node.name == name and node.getRole() in (roles or [pyatspi.ROLE_LABEL])])

    def press(self, name):
        self.find(name, pyatspi.ROLE_PUSH_BUTTON).queryAction().doAction(0)

    def write(self, name, text):
        self.find(name, pyatspi.ROLE_TEXT).queryEditableText().setTextContents(text)

    def expect_spoken(self, words):
        self.wait(words, lambda: [each for each in self.spoken if words in each])

    def guess(self, digits):
        for count, digit in enumerate(digits, 1):
            self.press(digit)
            self.find("Your guess: " + " ".join(digits[:count]))
        self.press("Guess")

    def test_fermi(self):
        self.start("fermi", "--secret", "257")
        self.guess("279")
        self.expect_spoken("Fermi Pico Nano")
        self.find("Guess 1: 2 7 9. Fermi Pico Nano")
        self.guess("257")
        self.expect_spoken("You win!")

    def test_roshambo(self):
        self.start("roshambo", "--seed", "2", "--first-to", "1")
        self.press("Yes")
        self.write("Amount to bet on each match", "2.50")
        self.press("OK")
        self.find("Balance: $0.00")
        self.press("Scissors")
        self.expect_spoken("You take the game!")
        self.expect_spoken("Balance: $2.50")
        self.find("The computer's move: Paper")

    def test_casino(self):
        self.start("casino", "--seed", "54")
        self.write("Name", "<b>Al & Jo</b>")
        self.write("Play money to put on the table", "1")
        self.press("Sit down")
        self.find("<b>Al & Jo</b>")
        self.press("Spin")
        self.expect_spoken("The winning number is 1. You are out of money.")
        self.find("Play money: $0.00")


unittest.main()
