"""What the users of a release store in the sample. Each module's `fill` does one part, and notes what must last."""
