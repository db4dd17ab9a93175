"""The SDK's own client against the real command and the real web server."""

import asyncio
import subprocess
import sys

import jsonschema
import mcp
import pytest

from config.mcp.tools import TOOLS
from tests.support.live import ROOT, SMALL_LIBRARY


async def _call_every_tool(target):
    async with mcp.Client(target) as client:
        listed = (await client.list_tools()).tools
        assert [tool.name for tool in listed] == [tool.name for tool in TOOLS]
        for tool in listed:
            assert tool.annotations.read_only_hint
            examples = tool.input_schema.get("examples", [])
            assert any(examples), f"{tool.name} has no example call"
            for example in examples:
                jsonschema.validate(example, tool.input_schema)
                result = await client.call_tool(tool.name, example)
                assert not result.is_error, result.content
                assert result.content[0].text.startswith("#"), tool.name
                assert result.structured_content, tool.name
                misspelt = await client.call_tool(tool.name, example | {"langauge": "en"})
                assert misspelt.is_error
                assert misspelt.content[0].text == "langauge: This key is not known. The nearest is language."
        await _get_every_prompt(client)


async def _get_every_prompt(client):
    prompts = (await client.list_prompts()).prompts
    assert "consultation" in [prompt.name for prompt in prompts]
    for prompt in prompts:
        given = {each.name: f"my {each.name}" for each in prompt.arguments}
        text = (await client.get_prompt(prompt.name, given)).messages[0].content.text
        assert all(part in text for part in ("ziwei_consult", *given.values()))
        with pytest.raises(mcp.MCPError, match=r"^birth: "):
            await client.get_prompt(prompt.name, given | {"birth": " "})


def test_every_tool_answers_over_http(server):
    asyncio.run(_call_every_tool(f"{server.url}/mcp"))


def test_every_tool_answers_over_stdio_on_an_empty_data_folder(installation):
    installation.env |= SMALL_LIBRARY
    command, *args = installation.command
    asyncio.run(_call_every_tool(mcp.StdioServerParameters(command=command, args=[*args, "mcp"], env=installation.env)))


@pytest.mark.slow
def test_the_web_server_starts_without_importing_the_sdk():
    code = "import sys, config.asgi, config.urls; print('mcp' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == "False\n", done.stderr
