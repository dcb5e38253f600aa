"""The options and types of values that several commands share, such as `--price` and `--timeout`."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from harness.errors import BadInput

if TYPE_CHECKING:
    from harness.pricing.prices import Price

price_option = click.option(
    "--price",
    multiple=True,
    metavar="input=USD,output=USD",
    help="Your own prices for a million tokens. It also takes cached=, cache_write=, cache_write_1h=, "
    "per_call=, input_audio=, output_audio=, output_image=, web_search=, file_search=, the factors "
    "priority=, flex= and "
    "fast=, and model=NAME. Repeatable. Default: the list in genai-prices.",
)

_EXAMPLE = "input=2.50,output=10,cached=1.25"
# Each command says for itself, with the cause, that a file is missing or cannot be read.
PATH = click.Path(path_type=Path, readable=False)


def read_prices(options: Sequence[str]) -> list["Price"]:
    return [_read(option) for option in options]


def _read(option: str) -> "Price":
    from harness.pricing.given_prices import read_price

    fields: dict[str, str] = {}
    for pair in option.split(","):
        key, _, value = (word.strip() for word in pair.partition("="))
        if not value:
            raise BadInput(f"--price {option}: '{pair}' is not KEY=VALUE. Write it as {_EXAMPLE}.")
        if key in fields:
            raise BadInput(f"--price {option}: {key} is given twice. Give --price once for each model.")
        fields[key] = value
    try:
        return read_price(fields)
    except ValueError as error:
        raise BadInput(f"--price {option}: {error}.") from None


class NumberRange(click.FloatRange):
    """A range that also refuses `nan`, which passes every comparison with a bound."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if math.isnan(number):
            self.fail(f"{value} is not a number.", param, ctx)
        return number


timeout_option = click.option(
    "--timeout",
    type=NumberRange(0.1),
    default=60,
    show_default=True,
    metavar="SECONDS",
    help="End an adapter that shows no sign of life for this long.",
)
