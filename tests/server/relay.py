"""A relay on loopback between two of the tests' own programs, which can fail as a network does."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port):
        self._target = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._clients, self._upstream = [], []
        self._frozen = False
        threading.Thread(target=self._accept, daemon=True).start()

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port))

    def freeze(self):
        """Nothing more gets through, and neither end is told."""
        self._frozen = True

    def drop_clients(self):
        """The clients see their connections end, and the server does not."""
        self._shut(self._clients)

    def drop_upstream(self):
        self._shut(self._upstream)

    def _accept(self):
        with suppress(OSError):
            while True:
                client, upstream = self._listener.accept()[0], socket.create_connection(self._target)
                self._clients.append(client)
                self._upstream.append(upstream)
                for ends in ((client, upstream), (upstream, client)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while (data := source.recv(65536)) and not self._frozen:
                sink.sendall(data)

    def _shut(self, sockets):
        for each in sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._shut([self._listener, *self._clients, *self._upstream])
