"""Every tool. A subject has a module with its `TOOLS`, and a line here."""

from config.mcp.tools import almanac, births, nine_star, qimen, rules, ziwei

TOOLS = [
    *ziwei.TOOLS,
    *births.TOOLS,
    *rules.TOOLS,
    *qimen.TOOLS,
    *almanac.TOOLS,
    *nine_star.TOOLS,
]
