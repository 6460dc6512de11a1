import subprocess

from harness.servers import COMMAND


def run(*arguments, given=b""):
    data = given.encode() if isinstance(given, str) else given
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], input=data, capture_output=True, timeout=120
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()
