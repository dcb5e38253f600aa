"""`serve`: the gateway alone, replaying a cassette to whoever asks."""

from typing import Annotated

from typer import Option

from harness.cli.guard_options import CassetteOption
from harness.errors import BadInput


def serve_command(
    cassette: CassetteOption,
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="Default: any free port.")] = 0,
) -> None:
    """Replay a cassette on loopback until stopped. The first line of output is the base URL."""
    import asyncio

    from harness.cassette.match.player import Player
    from harness.cassette.read import read_cassette
    from harness.gateway.listener import Listener
    from harness.gateway.serve import serve_forever
    from harness.wire.conversation import WireError

    try:
        player = Player(read_cassette(cassette).interactions, max_repeats=None)
    except WireError as error:
        raise BadInput(f"{cassette}: {error}.") from None
    asyncio.run(serve_forever(player, Listener(port), lambda url: print(url, flush=True)))
