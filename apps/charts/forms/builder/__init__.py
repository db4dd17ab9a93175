"""The condition builder: a form field with pickers, and its live preview. It needs nothing of admin."""
