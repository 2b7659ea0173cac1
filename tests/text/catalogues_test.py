"""Fails on a translation in po/ with a missing, fuzzy or mismatched message."""

import gettext
import re
import unittest
from pathlib import Path

import polib

FOLDER = Path(__file__).parents[2] / "po"
TEMPLATE = polib.pofile(str(FOLDER / "parlor.pot"))
# A value, a flag to type, or the name of a clue.
KEPT = re.compile(r"\{\w+\}|--[a-z][a-z-]*[a-z]|Fermi|Pico|Nano")


def faults_in_form(english, form, counts):
    """The faults of one wording, which may leave its number out if it serves only one."""
    wanted, found = set(KEPT.findall(english)), set(KEPT.findall(form))
    spare = {"{count}"} if counts is not None else set()
    if not form.strip():
        yield "is empty"
    elif any(name[0] == "{" for name in found - wanted - spare) or wanted - found - spare:
        yield f"differs in {sorted(found ^ wanted)}"
    elif counts and counts > 1 and "{count}" in wanted - found:
        yield "leaves out a {count} that varies"
    if form.count("&") != english.count("&"):
        yield "differs in its access key"


def faults(translation):
    """Each fault of a catalogue, after the English of its message."""
    forms, rule = re.fullmatch(r"nplurals=(\d+); plural=(.*);",
                               translation.metadata["Plural-Forms"]).groups()
    served = list(map(gettext.c2py(rule), range(200)))
    entries = {(each.msgctxt, each.msgid): each for each in translation if not each.obsolete}
    for english in TEMPLATE:
        entry = entries.pop((english.msgctxt, english.msgid), None)
        if entry is None or entry.fuzzy or entry.msgid_plural != english.msgid_plural:
            found = ["is fuzzy" if entry and entry.fuzzy else "is missing"]
        elif english.msgid_plural:
            found = [fault for index in range(int(forms)) for fault in faults_in_form(
                english.msgid_plural, entry.msgstr_plural.get(index, ""), served.count(index))]
        else:
            found = faults_in_form(english.msgid, entry.msgstr, None)
        yield from (f"{english.msgid}: {fault}" for fault in found)
    yield from (f"{english}: is no longer used" for _, english in entries)


class Catalogues(unittest.TestCase):
    maxDiff = None

    def test_each_is_complete_and_names_itself(self):
        files = sorted(FOLDER.glob("*.po"))
        self.assertLessEqual({"ar", "de", "es", "ru", "zh_CN"}, {file.stem for file in files})
        for file in files:
            with self.subTest(file.name):
                translation = polib.pofile(str(file))
                self.assertEqual(translation.metadata["Language"], file.stem)
                self.assertEqual(list(faults(translation)), [])

    def test_each_kind_of_fault_is_noticed(self):
        translation = polib.pofile(str(FOLDER / "ru.po"))
        translation.remove(translation.find("Close"))
        translation.find("Cancel").flags.append("fuzzy")
        translation.find("Dismiss").msgstr = ""
        translation.find("Rung {number}").msgstr = "{numbr}"
        translation.find("&Quit").msgstr = "Выход"
        translation.find("{count} try").msgstr_plural[0] = "одна"
        del translation.find("{count} try").msgstr_plural[2]
        translation.append(polib.POEntry(msgid="Old", msgstr="Старое"))
        self.assertCountEqual(faults(translation), [
            "Close: is missing", "Cancel: is fuzzy", "Dismiss: is empty",
            "Rung {number}: differs in ['{number}', '{numbr}']",
            "&Quit: differs in its access key", "{count} try: leaves out a {count} that varies",
            "{count} try: is empty", "Old: is no longer used"])


unittest.main()
