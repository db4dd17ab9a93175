"""The tools and prompts, behind the official SDK."""

from concurrent.futures import Future
from typing import Any

import anyio
from django.db import connections
from mcp import MCPError, types
from mcp.server import Server
from mcp.server.stdio import stdio_server

from config.mcp.prompts import PROMPTS
from config.mcp.tool import RefusalError
from config.mcp.tools import TOOLS

_BY_NAME = {tool.name: tool for tool in TOOLS}
_INSTRUCTIONS = (
    "East Asian astrology, for 1900 to 2100. Charts are computed. Readings are traditional claims: "
    "pass on their sources and evidence. Every tool is read-only and stores nothing. "
    "For a Ziwei question, start with ziwei_consult. Pass compact=true to other tools unless you need their full JSON."
)
_READ_ONLY = types.ToolAnnotations(read_only_hint=True, destructive_hint=False, open_world_hint=False)


async def _list_tools(context: object, params: object) -> types.ListToolsResult:
    return types.ListToolsResult(
        tools=[
            types.Tool(name=name, description=tool.description, input_schema=tool.input_schema, annotations=_READ_ONLY)
            for name, tool in _BY_NAME.items()
        ]
    )


async def _list_prompts(context: object, params: object) -> types.ListPromptsResult:
    return types.ListPromptsResult(
        prompts=[
            types.Prompt(
                name=prompt.name,
                description=prompt.description,
                arguments=[
                    types.PromptArgument(name=name, description=description, required=True)
                    for name, description in prompt.arguments.items()
                ],
            )
            for prompt in PROMPTS
        ]
    )


async def _get_prompt(context: object, params: types.GetPromptRequestParams) -> types.GetPromptResult:
    prompts = {prompt.name: prompt for prompt in PROMPTS}
    if params.name not in prompts:
        fault = f"There is no prompt “{params.name[:60]}”. The prompts are: {', '.join(prompts)}."
        raise MCPError(types.INVALID_PARAMS, fault)
    try:
        text = prompts[params.name].text(params.arguments or {})
    except RefusalError as refusal:
        raise MCPError(types.INVALID_PARAMS, str(refusal)) from refusal
    return types.GetPromptResult(messages=[types.PromptMessage(role="user", content=types.TextContent(text=text))])


def _answer(name: str, arguments: dict[str, Any]) -> types.CallToolResult:
    if name not in _BY_NAME:
        return _error(f"There is no tool “{name[:60]}”. The tools are: {', '.join(_BY_NAME)}.")
    try:
        reply = _BY_NAME[name].call(arguments)
    except RefusalError as refusal:
        return _error(str(refusal))
    finally:
        connections.close_all()  # Django does this only for its own request threads
    return types.CallToolResult(content=[types.TextContent(text=reply.markdown)], structured_content=reply.data)


def _error(text: str) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=text)], is_error=True)


def build_server(database: Future[None] | None = None) -> Server[Any]:
    """Calls wait for `database`, if it is still being prepared. The handshake and the list of tools do not."""

    async def call_tool(context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        if database:
            await anyio.to_thread.run_sync(database.result)
        return await anyio.to_thread.run_sync(_answer, params.name, params.arguments or {})

    return Server(
        "xuanji",
        version="1",
        instructions=_INSTRUCTIONS,
        on_list_tools=_list_tools,
        on_call_tool=call_tool,
        on_list_prompts=_list_prompts,
        on_get_prompt=_get_prompt,
    )


async def serve_stdio(database: Future[None]) -> None:
    server = build_server(database)
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())
