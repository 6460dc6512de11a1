"""A file server with a stock host's faults, which a test can switch on and off."""

import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

# An old nginx knows no more than these, and sends any other file as bytes.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


class StaticHost(ThreadingHTTPServer):
    """`asked` lists the paths. A file whose suffix is `broken` is answered with an error page that
    looks like success, and one whose suffix is `slow` stops half way until `go_on` is set.
    """

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.asked, self.broken, self.slow, self.go_on = [], None, None, threading.Event()


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        path = PurePosixPath(self.path.partition("?")[0])
        self.server.asked.append(path.name)
        if path.name.startswith("_"):
            # As GitHub Pages does.
            return self.send_error(404)
        if path.suffix == self.server.broken:
            self.path = "/index.html"
        with suppress(ConnectionError):
            super().do_GET()
        return None

    def end_headers(self):
        if "/assets/" in self.requestline:
            self.send_header("Cache-Control", "max-age=31536000")
        super().end_headers()

    def guess_type(self, path):
        return TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")

    def copyfile(self, source, outputfile):
        content = source.read()
        half = len(content) // 2
        outputfile.write(content[:half])
        if PurePosixPath(self.path).suffix == self.server.slow:
            self.server.go_on.wait()
        outputfile.write(content[half:])

    def log_message(self, *_):
        pass


@contextmanager
def static_host(folder):
    with StaticHost(folder) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,)).start()
        try:
            yield host
        finally:
            host.go_on.set()
            host.shutdown()
