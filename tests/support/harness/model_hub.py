"""A fake Hugging Face server on loopback, which serves a directory and can inject failures."""

import hashlib
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class ModelRequestHandler(BaseHTTPRequestHandler):
    """An HTTP handler for model files. The decoder file stalls halfway until `resume_event`."""

    def do_HEAD(self):
        hub = self.server
        hub.requests.append((self.command, self.path, self.headers))
        revision, _, file_name = self.path.partition("/resolve/")[2].partition("/")
        data = hub.transform_content((hub.directory / file_name).read_bytes())
        self.send_response(hub.status_code)
        self.send_header("X-Repo-Commit", revision)
        self.send_header("ETag", hashlib.sha256(data).hexdigest())
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        return data

    def do_GET(self):
        data = self.do_HEAD()
        self.wfile.write(data[: len(data) // 2])
        if "decoder" in self.path:
            self.server.halfway_event.set()
            self.server.resume_event.wait()
        self.wfile.write(data[len(data) // 2 :])

    def log_message(self, *_):
        """Suppress the request log."""


class FakeModelHub(ThreadingHTTPServer):
    """A fake model server that records its `requests`.

    Set `status_code` or `transform_content` to make a download fail.
    """

    def __init__(self, directory):
        super().__init__(("127.0.0.1", 0), ModelRequestHandler)
        self.directory, self.requests, self.status_code, self.transform_content = (
            directory,
            [],
            200,
            bytes,
        )
        self.halfway_event, self.resume_event = threading.Event(), threading.Event()
        self.resume_event.set()


@contextmanager
def serve_model_directory(directory):
    with FakeModelHub(directory) as hub:
        threading.Thread(target=hub.serve_forever).start()
        try:
            yield hub
        finally:
            hub.resume_event.set()
            hub.shutdown()
