"""HTTP and the WebSocket: what clients may send, and what they are shown."""
