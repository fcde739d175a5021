"""What the terminal says about the tunnel of `--share`."""

import io

import segno
import typer

from fourcures.cli.terminal import words
from fourcures.server.tunnel.cloudflared import Closed, Interrupted, Opened, TunnelNews


class TunnelReport:
    def __init__(self) -> None:
        self._url: str | None = None

    def __call__(self, news: TunnelNews) -> None:
        match news:
            case Opened(url) if url == self._url:
                typer.echo(words("tunnel-back"))
            case Opened(url):
                typer.echo(f"\n{_qr_code(f'{url}/')}\n{words('serve-reach', who='public', url=f'{url}/')}")
                typer.echo(words("tunnel-moved" if self._url else "tunnel-invite"))
                self._url = url
            case Interrupted():
                typer.echo(words("tunnel-interrupted"))
            case Closed(reason, seconds):
                typer.echo(words("tunnel-closed", reason=reason, seconds=seconds))


def _qr_code(text: str) -> str:
    """Its light squares are drawn as blocks, so it sets its own colours for terminals that have a light background."""
    drawn = io.StringIO()
    segno.make_qr(text).terminal(drawn, border=2, compact=True)
    return "\n".join(typer.style(line, fg="bright_white", bg="black") for line in drawn.getvalue().splitlines())
