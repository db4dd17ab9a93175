import re


def markup(html):
    """A page's HTML without the line breaks that the formatter puts inside tags."""
    return re.sub(r"<[^>]+>", lambda tag: " ".join(tag[0].split()).replace(" >", ">"), html)
