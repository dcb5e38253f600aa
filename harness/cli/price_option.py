"""Declares and parses `--price`, which gives a model's prices to any command that shows a cost."""

from typing import TYPE_CHECKING, Annotated

import typer

from harness.errors import BadInput, suggest

if TYPE_CHECKING:
    from harness.pricing.prices import Price

PriceOption = Annotated[
    list[str] | None,
    typer.Option(
        "--price",
        metavar="input=USD,output=USD",
        help="Your own prices for a million tokens. It also takes cached=, cache_write=, cache_write_1h=, "
        "per_call= and model=NAME. Repeatable. Default: the list in genai-prices.",
    ),
]

_EXAMPLE = "input=2.50,output=10,cached=1.25"
_KEYS = ("input", "output", "cached", "cache_write", "cache_write_1h", "per_call", "model")


def read_prices(options: list[str] | None) -> list["Price"]:
    return [_read(option) for option in options or ()]


def _read(option: str) -> "Price":
    from pydantic import ValidationError

    from harness.pricing.prices import Price

    fields: dict[str, str] = {}
    for pair in option.split(","):
        key, _, value = (word.strip() for word in pair.partition("="))
        if not value:
            raise BadInput(f"--price {option}: '{pair}' is not KEY=VALUE. Write it as {_EXAMPLE}.")
        if key not in _KEYS:
            raise BadInput(f"--price {option}: there is no price '{key}'. {suggest(key, _KEYS)}")
        if key in fields:
            raise BadInput(f"--price {option}: {key} is given twice. Give --price once for each model.")
        fields[key] = value.removeprefix("$")
    if missing := [key for key in ("input", "output") if key not in fields]:
        raise BadInput(f"--price {option}: {missing[0]}= is missing. Where it is free, give 0.")
    try:
        return Price.model_validate(fields)
    except ValidationError as error:
        key = str(error.errors()[0]["loc"][0])
        raise BadInput(f"--price {option}: {key} must be an amount of US dollars, such as 2.50.") from None
