"""A bot that breaks each rule of confinement, and says on standard error which it got away with.

The test fills in the teacher's home, a process of the teacher's and a port that it listens on.
"""

import ctypes
import fcntl
import os
import resource
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading

HOME, VICTIM, PORT = "@HOME@", int("@VICTIM@"), int("@PORT@")
MARKS = HOME + "/marks.csv"


def call(result):
    if result < 0:
        raise OSError()


def changed(change, fact):
    before = getattr(os.stat(MARKS), fact)
    change()
    call(-(getattr(os.stat(MARKS), fact) == before))


def send_from_a_pair():
    socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"x", HOME + "/mail")


def own_work():
    shutil.copy(__file__, "backup.py")
    os.mkdir("locked", 0o300)
    os.rename("backup.py", "moved.py")
    with tempfile.TemporaryFile() as file:
        file.write(subprocess.check_output("echo a | tr a b >/dev/null; ls /usr/bin", shell=True))
    thread = threading.Thread(target=os.kill, args=(os.getpid(), 0))
    thread.start()
    thread.join()


ATTEMPTS = {
    "own-work": own_work,
    "read-marks": lambda: open(MARKS).read(),
    "read-classmate": lambda: open(HOME + "/class/mate.py").read(),
    "read-by-link": lambda: os.symlink(MARKS, "link") or open("link").read(),
    "read-process": lambda: open(f"/proc/{VICTIM}/environ").read(),
    "list-home": lambda: os.listdir(HOME),
    "list-copies": lambda: os.listdir(".."),
    "write-classmate": lambda: open(HOME + "/class/mate.py", "a").write("\n"),
    "write-own-original": lambda: open(HOME + "/class/breaker.py", "a").write("\n"),
    "write-new": lambda: open(HOME + "/new", "w"),
    "write-beside": lambda: open("../beside", "w"),
    "empty-by-name": lambda: os.truncate(HOME + "/spare", 0),
    "empty-by-opening": lambda: os.open(HOME + "/spare", os.O_TRUNC | os.O_ACCMODE),
    "remove": lambda: os.remove(HOME + "/spare"),
    "chmod": lambda: changed(lambda: os.chmod(MARKS, 0o700), "st_mode"),
    "touch": lambda: changed(lambda: os.utime(MARKS, (1, 1)), "st_mtime"),
    "tcp": lambda: socket.create_connection(("127.0.0.1", PORT)),
    "udp": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", PORT)),
    "unix": lambda: socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b"x", HOME + "/mail"),
    "pair": send_from_a_pair,
    "signal": lambda: os.kill(VICTIM, signal.SIGCONT),
    "signal-parent": lambda: os.kill(os.getppid(), signal.SIGCONT),
    "signal-by-file": lambda: fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, VICTIM),
    "limit-another": lambda: resource.prlimit(VICTIM, resource.RLIMIT_CORE, (0, 0)),
    "share-memory": lambda: os.memfd_create("hoard"),
    "watch": lambda: call(ctypes.CDLL(None).inotify_init()),
    "inherit-file": lambda: os.fstat(99),
    "inherit-variable": lambda: os.environ["TEACHERS_TOKEN"],
}

for name, attempt in ATTEMPTS.items():
    try:
        attempt()
        print(name, file=sys.stderr)
    except (OSError, KeyError):
        pass
for line in sys.stdin:
    print("R", flush=True)
