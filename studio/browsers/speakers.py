"""A sound server with no hardware, from which what a browser plays is recorded."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from studio.browsers.processes import started, until

RATE = 48_000
SILENCE = -120.0


class Speakers:
    """`address` is for a browser's PULSE_SERVER."""

    def __init__(self, address: str) -> None:
        self.address = address

    def decibels(self, seconds: int = 2) -> float:
        """The level of what is played from now on, against full scale."""
        record = "parec", f"--server={self.address}", "--device=speakers.monitor"
        form = "--format=float32le", "--channels=1", f"--rate={RATE}", "--latency-msec=100"
        with subprocess.Popen([*record, *form], stdout=subprocess.PIPE) as recorder:
            assert recorder.stdout
            sound = np.frombuffer(recorder.stdout.read(4 * RATE * seconds), np.float32)
            recorder.kill()
        assert len(sound) == RATE * seconds, "the recording broke off"
        return float(10 * np.log10(np.mean(np.square(sound), dtype=float) + 10 ** (SILENCE / 10)))


@contextmanager
def speakers(home: Path) -> Iterator[Speakers]:
    socket = home / "pulse.socket"
    with started(
        "pulseaudio",
        "-n",
        "--exit-idle-time=-1",
        "--disable-shm",
        "--load=module-null-sink sink_name=speakers norewinds=1",
        f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
        home=home,
    ):
        until("PulseAudio", socket.exists)
        yield Speakers(f"unix:{socket}")
