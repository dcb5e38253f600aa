"""Lists the keys of providers' JSON that redaction always hides, or must leave alone."""

import re

# The protocols' own fields. A rule for digits or hex would break them, and they hold nothing of the user's.
STRUCTURE_FIELD = re.compile(
    r"id|\w*(?:call|use|response|item)_id|model|role|type|object|status|\w+_reason|index|created(?:_at)?"
    r"|usage|system_fingerprint|signature|encrypted_content|embedding|max_\w*tokens|media_type"
    r"|toolUseId|responseId|modelVersion|(?:finish|stop)Reason|usageMetadata|thought_?[sS]ignature|mime_?[tT]ype"
    r"|redactedContent|bytes"
)
END_USER_FIELDS = ("user", "safety_identifier", "user_id")
CACHE_KEY_FIELD = "prompt_cache_key"
# What a request hands the provider to log in elsewhere, as for a hosted MCP server or Azure's search.
CREDENTIAL_FIELD = re.compile(
    r"\b(?:authorization(?:_token)?|api_key|apiKey(?:String)?|connection_string|headers\.[\w-]+"
    r"|authentication\.(?:key|access_token|encoded_api_key|password))$"
)
# Fields that hold the user's own data. The last four are keywords of a JSON schema.
USERS_FIELDS = ("metadata", "labels", "requestMetadata", "default", "const", "enum", "examples")
# Where Gemini and Converse have a tool's arguments and its result as objects.
TOOL_DATA_FIELD = re.compile(
    r"\b(?:function_?[cC]all\.args|function_?[rR]esponse\.response|toolResult\.content\[\d+\]\.json)$"
)
# The fields that name a resource in a cloud, and so its project or account. An error's message can too.
RESOURCE_FIELD = re.compile(
    r"name|model(?:Id)?|message|cached_?[cC]ontent|invokedModelId|guardrailIdentifier|datastore|rag_?[cC]orpus"
    r"|\w+[tT]emplate_?[nN]ame"
)
