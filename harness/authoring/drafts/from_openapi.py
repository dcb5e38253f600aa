"""Reads an OpenAPI 3 or Swagger 2 description: each operation becomes a tool."""

from collections.abc import Callable, Iterator
from typing import Any

from harness.authoring.drafts.example_values import sample_arguments, sample_result
from harness.authoring.drafts.model import DraftSource, DraftTool, ExampleCall, listed, mapping, text
from harness.authoring.drafts.openapi_schemas import Schemas, resolved
from harness.errors import BadInput

_METHODS = ("get", "post", "put", "patch", "delete")
# Headers and cookies are the client's business, and are where credentials go.
_PLACES = ("path", "query", "formData")


def read_openapi(root: dict[str, Any], source: str, wanted: Callable[[str], bool]) -> DraftSource:
    version = str(root.get("openapi") or root.get("swagger"))
    if version.partition(".")[0] not in ("2", "3"):
        raise BadInput(f"{source}: this is OpenAPI {version}, and Tare reads versions 2 and 3.")
    tools = []
    for path, given in mapping(root.get("paths")).items():
        item = resolved(given, root, f"{source}: paths.{path}")
        for method in (method for method in item if method in _METHODS):
            operation = mapping(item[method])
            name = text(operation.get("operationId")) or f"{method} {path}"
            if wanted(name):
                shared = listed(item.get("parameters"))
                tools.append(
                    _Operation(root, operation, shared, f"{source}: paths.{path}.{method}").tool(name)
                )
    return DraftSource("an OpenAPI file", tools)


class _Operation:
    def __init__(
        self, root: dict[str, Any], operation: dict[str, Any], shared: list[Any], where: str
    ) -> None:
        self._root, self._operation, self._where = root, operation, where
        self._schemas = Schemas(root, where)
        every = map(self._resolved, [*shared, *listed(operation.get("parameters"))])
        self._parameters = {(str(each.get("in")), str(each.get("name"))): each for each in every}

    def tool(self, name: str) -> DraftTool:
        properties: dict[str, Any] = {}
        arguments = {}
        for key, schema, description, required, example in self._inputs():
            key = f"body_{key}" if key in properties else key
            properties[key] = self._schemas.convert(schema) | (
                {"description": description} if description else {}
            )
            if required:
                arguments[key] = sample_arguments(schema, self._root) if example is None else example
        parameters: dict[str, Any] = {"type": "object", "properties": properties}
        parameters |= {"required": list(arguments)} if arguments else {}
        parameters |= {"$defs": found} if (found := self._schemas.definitions()) else {}
        texts = dict.fromkeys(text(self._operation.get(key)) for key in ("summary", "description"))
        result, real = self._result()
        call = ExampleCall(name, arguments, result, real_result=real)
        return DraftTool(name, "\n".join(filter(None, texts)), parameters, call)

    def _inputs(self) -> Iterator[tuple[str, Any, str, bool, Any]]:
        """Each input's name, schema and description, whether it is required, and its example."""
        schemes = mapping(self._root.get("components")).get("securitySchemes")
        keys = [
            mapping(each).get("name")
            for each in mapping(schemes or self._root.get("securityDefinitions")).values()
        ]
        for (place, name), each in self._parameters.items():
            if place in _PLACES and name not in keys:
                own = {key: value for key, value in each.items() if key != "required"}
                schema = each.get("schema") or _media(each).get("schema") or own
                required = place == "path" or each.get("required") is True
                yield name, schema, text(each.get("description")), required, self._example(each)
        older = next((each for (place, _), each in self._parameters.items() if place == "body"), {})
        body = self._resolved(self._operation.get("requestBody")) or older
        media = _media(body) or body
        if "schema" not in media:
            return
        schema, example = self._schemas.flat(media["schema"]), self._example(media)
        if fields := self._schemas.fields(schema):
            for name, part in fields.items():
                yield name, part, "", name in schema["required"], mapping(example).get(name)
        else:
            required = body.get("required") is True
            yield "body", media["schema"], text(body.get("description")), required, example

    def _result(self) -> tuple[Any, bool]:
        responses = mapping(self._operation.get("responses"))
        status = min((status for status in responses if status.startswith("2")), default="default")
        response = self._resolved(responses.get(status))
        media = _media(response) or response
        example = self._example(media)
        if example is None:
            example = mapping(response.get("examples")).get("application/json")
        if example is None and "schema" in media:
            return sample_result(media["schema"], self._root), False
        return example, example is not None

    def _example(self, holder: dict[str, Any]) -> Any:
        named = next(iter(mapping(holder.get("examples")).values()), None)
        return holder.get("example", self._resolved(named).get("value"))

    def _resolved(self, value: Any) -> dict[str, Any]:
        return resolved(value, self._root, self._where)


def _media(holder: dict[str, Any]) -> dict[str, Any]:
    content = mapping(holder.get("content"))
    return mapping(content.get(min(content, key=lambda kind: "json" not in kind, default="")))
