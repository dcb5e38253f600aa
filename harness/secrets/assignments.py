"""Finds the values that text gives to secrets' names: in headers, YAML, .env files, reprs, URLs and XML."""

import re
from collections.abc import Iterator

from harness.secrets.names import Kind, is_secret_parameter, kind_of, words_in
from harness.secrets.secret_part import PLACEHOLDER, Found, is_prose, looks_random, secrets_in_value

_NAME_PARTS = "pass|pw|psk|secret|token|key|auth|cookie|cred|jwt|bearer|mnemonic|phrase|sess|_pat|sig|hmac"
_QUOTE = r"\\{0,15}[\"'`]"
_BREAK = r"(?:\r?\n|(?:\\{1,8}r)?\\{1,8}n)"
# It is searched in lower case, from a part of the name to the start of the value.
_NAME_AND_SEPARATOR = re.compile(
    rf"(?:{_NAME_PARTS}|appid|sid|code)[a-z\d_-]{{0,30}}+(?P<closing>{_QUOTE}\]?|\*\*)?(?:"
    rf"(?P<pair>(?:,|{_BREAK})?\s{{0,40}}(?:{_QUOTE})?value(?:{_QUOTE})? ?[:=] ?)"
    r"|(?P<sign>(?:: ?(?:str|string))?[ \t]{0,40}(?:=>|:=|=(?![=~]))[ \t]{0,40}"
    r"|[ \t]?:(?!:)(?:\*\*)?[ \t]{0,40})"
    rf"|(?P<tag>>)|(?P<part>{_BREAK}{_BREAK})|(?P<loose>, ?| {{1,40}}\| {{1,40}}| (?:is|was|to):? | ))"
)
_OPENING = re.compile(rf"(?:[bru\[]|Secret\w*\()?(?P<quote>{_QUOTE})")
_WORD = re.compile(rf"(?:{PLACEHOLDER.pattern}|[^\s\"'`\\<]++)++")
_PARAMETER = re.compile(rf"(?:{PLACEHOLDER.pattern}|[^\s\"'`\\<>&#),;\]]++)++")
_LINE = re.compile(r"[^\r\n\"'`\\]*")
_COOKIES = re.compile(r"[\w.$-]++=[^\s\"'`\\]*+(?:(?<=[;,]) (?:[Ee]xpires=[\w ,:-]{0,40};?|[^\s\"'`\\]++))*+")
_NEXT_PAIR = re.compile(r"[&;,](?=[\w.-]{1,40}[=:])|;(?=[A-Z][a-z]+$)")
_LINE_START = re.compile(r"(?:\A|[\n\"']|\\n)[ \t]*(?:[-*<>] |export )?\Z")
_LINE_END = re.compile(r"[ \t]*(?:[\r\n\"'`]|\\|\Z)| +#")
_BLOCK_START = re.compile(rf"[|>][+-]?{_BREAK}(?P<indent> {{1,40}}+)")
_BLOCK = re.compile(rf"(?P<indent> ++)[^\r\n\\]++(?:{_BREAK}(?P=indent)[^\r\n\\]++)*+")
_ENCODED_PARAMETER = re.compile(
    r"(?:%3[Ff]|%26)(?P<name>[\w.-]{1,60}+)%3[Dd](?P<value>(?:[\w.~-]|%(?!26))++)"
)
_EXPRESSION = re.compile(
    r"[A-Za-z_][\w.]*(?:[(\[](?:$|.*[()\[\]]$|[a-z_.]+$)|<)|[A-Za-z_]+\d?(?:(?:\??\.|->|::)[A-Za-z_]+)+!?$|[(\[{]"
    r"|[!*&@][A-Za-z_]+$|(?:await|new|not|lambda|self|this)$"
)
_LONGEST_QUOTED = 16384
# So much of a value decides whether it is a secret. To read each to its end would take quadratic time.
_ENOUGH = 200


def assigned_secrets(text: str, lowered: str) -> Iterator[Found]:
    """The secrets that follow a secret's name. `lowered` is the text in lower case, with the same length."""
    for encoded in _ENCODED_PARAMETER.finditer(text) if "%3d" in lowered else ():
        # A URL that is a parameter of another.
        if is_secret_parameter(encoded["name"]) and looks_random(encoded["value"]):
            yield Found(*encoded.span("value"), f"the value of {encoded['name']}")
    position = 0
    while found := _NAME_AND_SEPARATOR.search(lowered, position):
        assert found.lastgroup
        end = found.start("closing" if found["closing"] else found.lastgroup)
        start = found.start()
        limit = max(start - 64, 0)
        while start > limit and (text[start - 1].isalnum() or text[start - 1] in "_.-"):
            start -= 1
        start += text[start - 1 : start + 1] in ("\\n", "\\r", "\\t")
        position = end
        if text.endswith("<redacted:", 0, start):
            continue
        for secret in _secrets_after(text, text[start:end], start, found):
            position = max(position, secret.end)
            yield secret


def _secrets_after(text: str, name: str, name_start: int, separator: re.Match[str]) -> Iterator[Found]:
    start, before = separator.end(), text[max(name_start - 60, 0) : name_start]
    kind = kind_of(name)
    block = None
    rest: re.Pattern[str] | None = _WORD
    if separator["sign"] == "=" and before.endswith(("?", "&", "#", "&amp;", "\\u0026")):
        name = name.removeprefix("u0026")
        kind = kind_of(name) or ("maybe" if is_secret_parameter(name) else None)
        value, rest = _matched(_PARAMETER, text, start), _PARAMETER
        kind = "maybe" if name == "code" and len(value) >= 20 else kind
    elif kind is None:
        return
    elif separator["tag"]:
        value = _matched(_WORD, text, start)
        value = value if len(value) >= _ENOUGH or text.startswith("</", start + len(value)) else ""
    elif separator["part"]:
        value = _matched(_LINE, text, start) if before.endswith(('; name="', '; name=\\"')) else ""
    elif opening := _OPENING.match(text, start):
        start = opening.end()
        value, rest = _quoted(text, start, opening["quote"]), None
        # The quote closes a text such as "Password: ".
        if not separator["closing"] and re.match(r"[\s),;+\]}]", value):
            return
        if separator["loose"] and not _follows_loosely(name, kind, separator["loose"], value, quoted=True):
            return
    elif separator["loose"]:
        value = _trimmed(_matched(_WORD, text, start)).rstrip(".?:")
        if not _follows_loosely(name, kind, separator["loose"], value, quoted=False):
            return
    elif block := _BLOCK_START.match(text, start):
        start = block.end()
        value, rest = _matched(_LINE, text, start), None
    elif kind == "cookie":
        value, rest = _matched(_COOKIES, text, start, _LONGEST_QUOTED), None
    elif kind == "authorization":
        value = _authorization(_matched(_LINE, text, start))
    else:
        value = _unquoted(text, start, name, kind, separator["sign"] or ": ", before)
    for each in secrets_in_value(name.lstrip("-."), value, kind) if kind else ():
        end = start + each.end
        if block:
            end = block.start("indent") + len(_matched(_BLOCK, text, block.start("indent"), len(text)))
        elif rest and each.end >= _ENOUGH:
            end += len(_matched(rest, text, end, len(text)))
        yield each._replace(start=start + each.start, end=max(end, start + each.end))


def _matched(pattern: re.Pattern[str], text: str, start: int, longest: int = _ENOUGH) -> str:
    """What the pattern matches within so many characters, and in a placeholder that they end in."""
    limit = start + longest
    cut = PLACEHOLDER.match(text, max(text.rfind("<", max(start, limit - 80), limit), 0))
    found = pattern.match(text, start, max(limit, cut.end() if cut else 0))
    return found[0] if found else ""


def _quoted(text: str, start: int, quote: str) -> str:
    """The text up to the closing quote. Where that was cut off, the first word."""
    end = text.find(quote, start, start + _LONGEST_QUOTED)
    while end > 0 and text[end - 1] == "\\" and not text.endswith("\\\\", 0, end + 1 - len(quote)):
        end = text.find(quote, end + 1, start + _LONGEST_QUOTED)
    if end >= 0 and "\n" not in text[start:end]:
        return text[start:end]
    word = _matched(_WORD, text, start)
    return word if looks_random(word) else ""


def _trimmed(word: str) -> str:
    """The word without what follows it in a list, a call or a connection string."""
    word = _NEXT_PAIR.split(word, maxsplit=1)[0].rstrip(",;")
    for opening, closing in ("()", "[]", "{}"):
        if opening not in word:
            word = word.rstrip(f"{closing},;")
    return word


def _follows_loosely(name: str, kind: Kind, separator: str, value: str, quoted: bool) -> bool:
    """Whether a value is a secret where no sign gives it to the name, as in `the password is hunter2`."""
    if _EXPRESSION.match(value) or "://" in value or kind in ("maybe", "cookie"):
        return False
    if separator.startswith(","):
        return quoted and looks_random(value, 12)
    if name.startswith("--") and separator == " ":
        return not value.startswith("-") and (
            looks_random(value) or (value.islower() and not is_prose(f"{value} x"))
        )
    if name.lower().endswith(("password", "passphrase", "passcode")):
        digits = value.isdigit() and len(value) >= 4 and separator != " "
        return digits or looks_random(value) or (quoted and (name.isupper() or " is" in separator))
    return looks_random(value, 16) and bool(re.fullmatch(r"[\w+/=.~-]+", value))


def _authorization(line: str) -> str:
    """The value of an Authorization header, which a sentence can go on after."""
    first, _, rest = line.partition(" ")
    second = _trimmed(_matched(_WORD, rest, 0)).rstrip(".")
    if first.lower() in ("bearer", "basic", "token", "bot", "apikey", "api-key", "key", "ssws", "negotiate"):
        return "" if is_prose(f"{second} x") or _EXPRESSION.match(second) else f"{first} {second}"
    if looks_random(second, 16) and first.isalpha():
        return f"{first} {second}"
    return _trimmed(first) if looks_random(first, 12) and not _EXPRESSION.match(first) else ""


def _unquoted(text: str, start: int, name: str, kind: Kind, sign: str, before: str) -> str:
    """The value after the sign, unless it is source code or the rest of a sentence."""
    word = _matched(_WORD, text, start)
    starts_line = bool(_LINE_START.search(before))
    is_variable = sign == "=" and (name.isupper() or name.startswith("-") or before.endswith(";"))
    value = _trimmed(word)
    after = start + len(value)
    if name.lower() == "pass" and ":" in sign and not (starts_line and name.islower()):
        return ""
    if is_variable and len(value) > 2 and value[0] in "([!*&@" and value[-1] not in ")]":
        return value
    if not value or _EXPRESSION.match(value) or (text.startswith("<", after) and not looks_random(value)):
        # A password can have a dot in it, and a variable's value is no expression.
        return value if is_variable and re.fullmatch(r"\w+(?:\.\w+)+", value) and "env" not in value else ""
    if value.lower() in ("bearer", "basic", "token") and not is_variable:
        return _authorization(_matched(_LINE, text, start))
    if is_variable or PLACEHOLDER.search(value):
        return value
    if looks_random(value):
        return value if starts_line else value.rstrip(".")
    if value.isdigit() and len(value) < 4:
        return ""
    is_a_name = words_in(value)[-1:] == words_in(name)[-1:]
    in_a_list = text.startswith((",", ")", ";"), after)
    if is_a_name or (in_a_list and (starts_line or "=" in sign)) or re.search(r"\W\Z|_", value):
        return value if len(value) >= 20 and not is_a_name and not in_a_list else ""
    if sign == "=":
        return value if kind == "password" or len(value) >= 8 else ""
    is_last = bool(_LINE_END.match(text, after)) or (in_a_list or text.startswith("}", after))
    if "=" in sign:
        # An INI file's lines are not indented.
        is_setting = starts_line and not before.endswith((" ", "\t"))
        return value if is_last and is_setting and (kind == "password" or len(value) >= 12) else ""
    if is_last:
        return value if kind == "password" or len(value) >= (8 if starts_line else 12) else ""
    line = _matched(_LINE, text, start).rstrip()
    is_phrase = re.fullmatch("[a-z ]{16,}", line) and not is_prose(line)
    return line if starts_line and kind == "password" and is_phrase else ""
